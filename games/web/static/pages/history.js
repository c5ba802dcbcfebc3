import { downloadLinks, importAll } from "../history/files.js";
import { drawRecords } from "../history/records.js";
import { api, read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { counted, myOutcome, rivals } from "../lib/words.js";
import { drawRow } from "./game-row.js";
/** @import { ListedGame } from "../lib/types.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

const catalog = (await read("/catalog")).results;
byId("game-names").append(
  ...catalog.map(({ game, title }) => el("option", { value: game }, title)),
);

const filters = onSubmit("filters", async (fields) => {
  const chosen = Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));
  fill(byId("downloads"), ...downloadLinks("/me/export", chosen));
  await showGames(`?${new URLSearchParams({ ...chosen, status: "finished", limit: "20" })}`);
});

const importing = onSubmit("import", async ({ pasted }) => {
  const file = /** @type {HTMLInputElement} */ (byId("file")).files?.[0] ?? new Blob([pasted]);
  const done = /** @type {HTMLElement} */ (importing.querySelector(".done"));
  const { ids, faults, trouble } = await importAll(
    file,
    (count) => (done.textContent = `${count} so far…`),
  );
  done.textContent = ids.length ? `You now have ${counted(ids.length, "game")} from it.` : "";
  const count =
    (ids.length > 0 || faults.length > 1) && faults.length && `Refused: ${faults.length}.`;
  const detail = [trouble, count, faults[0]].filter(Boolean).join(" ");
  if (ids.length === 1 && !detail) return location.assign(`/games/${ids[0]}/replay`);
  refresh();
  if (detail) throw new Refused({ code: "bad_file", detail });
  importing.reset();
  return done.textContent;
});

refresh();

async function refresh() {
  filters.requestSubmit();
  fill(byId("records"), ...drawRecords(await read("/me/statistics"), catalog));
}

/** @param {string} query */
async function showGames(query, list = el("ul", { class: "games" })) {
  const { results, next } = await api("GET", `/games${query}`);
  list.append(...results.map(row));
  fill(
    byId("games"),
    list.childElementCount ? list : el("p", { class: "empty" }, "No finished games here."),
    next &&
      el("button", { onclick: () => showGames(new URL(next).search, list) }, "Show older games"),
  );
}

/** @param {ListedGame} game */
function row(game) {
  const title = catalog.find((each) => each.game === game.game)?.title;
  const about = [title, DAY.format(new Date(game.created_at)), game.imported && "Imported"];
  return drawRow({
    id: `${game.id}/replay`,
    mine: false,
    who: rivals(game),
    rules: about.filter(Boolean).join(" · "),
    state: myOutcome(game),
  });
}
