import { downloadLinks } from "../history/downloads.js";
import { importFile, summary } from "../history/importing.js";
import { drawRecords } from "../history/records.js";
import { api, read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { myOutcome, rivals } from "../lib/words.js";
import { drawRow } from "./game-row.js";
/** @import { Api, ListedGame } from "../lib/types.js" */

const NO_GAME = "There is no game here. Choose a file of games, or paste one.";
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

const catalog = (await read("/catalog")).results;
byId("game-names").append(
  ...catalog.map(({ game, title }) => el("option", { value: game }, title)),
);

const filters = onSubmit("filters", async ({ since, until, ...fields }) => {
  const all = { ...fields, since: midnight(since, 0), until: midnight(until, 1) };
  const chosen = Object.fromEntries(Object.entries(all).filter(([, value]) => value.trim()));
  fill(byId("downloads"), ...downloadLinks("/me/export", chosen));
  await showGames(`?${new URLSearchParams({ ...chosen, status: "finished", limit: "20" })}`);
});

const chooser = /** @type {HTMLInputElement} */ (byId("file"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const importing = onSubmit("import", async ({ pasted }) => {
  const done = /** @type {HTMLElement} */ (importing.querySelector(".done"));
  const [results, skipped] = /** @type {[Api["ImportOutcome"][], string[]]} */ ([[], []]);
  try {
    progress.hidden = false;
    for await (const piece of importFile(chooser.files?.[0] ?? new Blob([pasted]))) {
      results.push(...piece.results);
      skipped.push(...piece.skipped);
      progress.value = piece.share;
      done.textContent = summary(results, skipped)[0];
    }
  } finally {
    progress.hidden = true;
    progress.removeAttribute("value");
    refresh();
  }
  const [news, faults] = summary(results, skipped);
  if (faults || !results.length) throw new Refused({ code: "bad_file", detail: faults || NO_GAME });
  if (results.length === 1 && results[0].game_id && !skipped.length) {
    return location.assign(`/games/${results[0].game_id}/replay`);
  }
  importing.reset();
  return news;
});
// Whichever was given last is the one that is meant.
importing.pasted.addEventListener("input", () => (chooser.value = ""));
chooser.addEventListener("change", () => (importing.pasted.value = ""));

refresh();

/**
 * The rows show this device's days, so the filters go by them too.
 * @param {string} day
 * @param {number} later in days
 */
function midnight(day, later) {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + later);
  return day && time.toISOString();
}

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
