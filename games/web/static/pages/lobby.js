import { read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { counted, names, pace, rulesName } from "../lib/words.js";
import { drawRow } from "./game-row.js";
/** @import { CatalogEntry, ListedGame } from "../lib/types.js" */

const catalog = (await read("/catalog")).results;
const list = el("ul", { class: "games" });
try {
  await show("");
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  location.replace("/sign-in"); // the site is closed to strangers
}

/** @param {string} query */
async function show(query) {
  const { results, next } = await read(`/lobby${query}`);
  list.append(...results.map(row));
  fill(
    byId("games"),
    list.childElementCount ? list : el("p", { class: "empty" }, "Nobody is waiting just now."),
    next && el("button", { onclick: () => show(new URL(next).search) }, "Show more"),
  );
}

/** @param {ListedGame} game */
function row(game) {
  const entry = /** @type {CatalogEntry} */ (catalog.find((each) => each.game === game.game));
  const seated = game.seats.filter(({ joined }) => joined).map(({ seat }) => seat);
  const terms = [entry.title, rulesName(game, entry), !entry.live && pace(game)];
  return drawRow({
    id: game.id,
    mine: false,
    who: names(game, seated),
    rules: [...terms, game.seeded && "Fixed deal"].filter(Boolean).join(" · "),
    state: counted(game.seats.filter(({ invite }) => invite === "anyone").length, "seat"),
  });
}
