/** A game's page: its invitation, its waiting room or its table, as the game stands. */

import { read, Refused } from "../lib/api.js";
import { byId, showTemplate } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { keepDestination } from "../lib/somebody.js";
import { byLink, watchCode } from "../lib/watching.js";
import { entryFor } from "../lib/words.js";
import { openRoom } from "../play/room.js";
import { loadTable } from "../play/tables.js";
/** @import { CatalogEntry, Game } from "../lib/types.js" */

const id = location.pathname.split("/")[2];
const code = new URLSearchParams(location.search).get("code")?.match(/^\w+/)?.[0];
const fromLobby = new URLSearchParams(location.search).get("from") === "lobby";

try {
  const query = code ? `?code=${code}` : "";
  const [game, catalog] = await Promise.all([
    read(byLink(`/games/${id}${query}`)),
    read("/catalog"),
  ]);
  if (game.imported) location.replace(`/games/${id}/replay`);
  else if (fromLobby && game.you === null && game.status !== "waiting") showNoSeat();
  else await show(game, catalog.results);
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  if (error.code !== "not_found") showTemplate("broken");
  else if (watchCode) showTemplate("ended-link");
  else showNoSeat();
}

/** Say that there is no seat here, to someone who came by a link or from the list of open games. */
function showNoSeat() {
  showTemplate(fromLobby ? "seat-gone" : "missing");
  keepDestination();
}

/**
 * @param {Game} game
 * @param {CatalogEntry[]} catalog
 */
async function show(game, catalog) {
  const entry = entryFor(game, catalog);
  const script = await loadTable(game.game);
  byId("heading").textContent = entry.title;
  if (game.season) import("../play/club.js").then(({ showSeason }) => showSeason(game));
  if (game.daily) import("../play/daily.js").then(({ showDaily }) => showDaily());
  document.title = document.title.replace(say("Game"), entry.title);
  byId("show-rules").hidden = false;
  byId("show-rules").addEventListener("click", async () => {
    const { showRules } = await import("../play/rules-dialog.js"); // most visits need none
    showRules(game, entry, script);
  });

  // A member of its club can open a challenge that is for someone else.
  if (game.status === "waiting" && game.club && game.you === null) return showTemplate("not-begun");
  if (game.status === "waiting") {
    const { beforeTheDeal } = await import("../play/before-the-deal.js"); // most visits need none
    game = await beforeTheDeal(game, entry, code);
  }
  if (game.status === "cancelled") showTemplate("cancelled");
  else await openRoom(game, entry, script);
}
