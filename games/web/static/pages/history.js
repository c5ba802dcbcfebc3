import { downloadLinks, tableLinks } from "../history/downloads.js";
import { importFile, summary } from "../history/importing.js";
import { drawRecords } from "../history/records.js";
import { read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { fieldsOf, onSubmit } from "../lib/forms.js";
import { locale, say } from "../lib/language.js";
import { PagedList } from "../lib/paged-list.js";
import { outcome, rivals } from "../lib/words.js";
import { drawRow } from "./game-row.js";
/** @import { Api, ListedGame } from "../lib/types.js" */

const NO_GAME = say("There is no game here. Choose a file of games, or paste one.");
const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

const catalog = (await read("/catalog")).results;
byId("game-names").append(
  ...catalog.map(({ game, title }) => el("option", { value: game }, title)),
);

const list = new PagedList(byId("games"), {
  more: say("Show older games"),
  content: (/** @type {ListedGame[]} */ games) => [
    games.length
      ? el("ul", { class: "games" }, ...games.map(row))
      : el("p", { class: "empty" }, say("No finished games here.")),
  ],
  loaded: (_, pages) => history.replaceState({ pages }, ""),
});

// The filters are kept in the address, so that Back from a replay finds them.
const filters = onSubmit("filters", async (fields) => {
  history.replaceState(null, "", `/history?${new URLSearchParams(given(fields))}`);
  await showGames();
});
for (const [name, value] of new URLSearchParams(location.search)) {
  if (name in fieldsOf(filters)) filters[name].value = value;
}
byId("one-match").hidden = !fieldsOf(filters).match;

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
  showGames();
  fill(byId("records"), ...drawRecords(await read("/me/statistics"), catalog));
}

function showGames() {
  const { since, until, ...fields } = fieldsOf(filters);
  const chosen = given({ ...fields, since: midnight(since, 0), until: midnight(until, 1) });
  fill(byId("downloads"), ...downloadLinks("/me/export", chosen));
  const tables = byId("tables");
  fill(tables, ...tableLinks(String(tables.dataset.formats).split(" "), chosen));
  const query = new URLSearchParams({ ...chosen, status: "finished", limit: "20" });
  return list.load(`/games?${query}`, history.state?.pages ?? 1);
}

/** @param {Record<string, string>} fields */
function given(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));
}

/** @param {ListedGame} game */
function row(game) {
  const title = catalog.find((each) => each.game === game.game)?.title;
  const about = [
    title,
    DAY.format(new Date(game.created_at)),
    game.match && say("Match"),
    game.daily && say("Deal of the day"),
    game.imported && say("Imported"),
  ];
  return drawRow({
    id: `${game.id}/replay`,
    mine: false,
    who: rivals(game),
    rules: about.filter(Boolean).join(" · "),
    state: outcome(game),
  });
}
