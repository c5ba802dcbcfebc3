/** A game's page: its invitation, its waiting room or its table, as the game stands. */

import { read, Refused } from "../lib/api.js";
import { byId, el, showTemplate } from "../lib/dom.js";
import { beforeTheDeal, signInComesBack } from "../play/before-the-deal.js";
import { showRules } from "../play/dialogs.js";
import { openRoom } from "../play/room.js";
/** @import { CatalogEntry, Game } from "../lib/types.js" */
/** @import { TableScript } from "../play/types.js" */

const id = location.pathname.split("/")[2];
const code = new URLSearchParams(location.search).get("code")?.match(/^\w+/)?.[0];

try {
  const query = code ? `?code=${code}` : "";
  const [game, catalog] = await Promise.all([read(`/games/${id}${query}`), read("/catalog")]);
  await show(game, catalog.results);
} catch (error) {
  if (!(error instanceof Refused && error.code === "not_found")) throw error;
  showTemplate("missing");
  signInComesBack();
}

/**
 * @param {Game} game
 * @param {CatalogEntry[]} catalog
 */
async function show(game, catalog) {
  const entry = /** @type {CatalogEntry} */ (catalog.find((each) => each.game === game.game));
  const script = await loadTable(game.game);
  byId("heading").textContent = entry.title;
  document.title = document.title.replace("Game", entry.title);
  byId("show-rules").hidden = false;
  byId("show-rules").addEventListener("click", () => showRules(game, entry, script));

  if (game.status === "waiting") game = await beforeTheDeal(game, entry, code);
  if (game.status === "cancelled") showTemplate("cancelled");
  else await openRoom(game, script);
}

/**
 * @param {string} name
 * @returns {Promise<TableScript>}
 */
async function loadTable(name) {
  const folder = new URL(`../tables/${name}/`, import.meta.url);
  const styled = new Promise((onload) =>
    document.head.append(el("link", { rel: "stylesheet", href: `${folder}table.css`, onload })),
  );
  return (await Promise.all([import(`${folder}table.js`), styled]))[0].default;
}
