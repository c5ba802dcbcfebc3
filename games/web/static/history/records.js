import { el } from "../lib/dom.js";
import { counted, duration } from "../lib/words.js";
/** @import { Api, CatalogEntry } from "../lib/types.js" */

const KINDS = {
  regular: "Your record",
  assisted: "Assisted games",
  seeded: "Games with a chosen deal",
  imported: "Imported games",
};
const COLUMNS = { won: "Won", drawn: "Drawn", lost: "Lost" };

/**
 * @param {Api["Statistics"]} statistics
 * @param {CatalogEntry[]} catalog
 */
export function drawRecords(statistics, catalog) {
  const title = (/** @type {Api["GameRecord"]} */ row) =>
    catalog.find(({ game }) => game === row.game)?.title ?? row.game;
  return /** @type {[keyof typeof KINDS, string][]} */ (Object.entries(KINDS))
    .filter(([kind]) => statistics[kind].total.played)
    .map(([kind, heading], place) => {
      const { total, by_game, by_opponent } = statistics[kind];
      return el(
        "details",
        { open: place === 0 },
        el("summary", {}, `${heading}: won ${total.won} of ${total.played}`),
        el("p", {}, inWords(total)),
        table("Game", by_game, title),
        by_opponent.length > 0 && table("Opponent", by_opponent, ({ name }) => name),
      );
    });
}

/** @param {Api["Record"]} record */
function inWords({
  streak,
  longest_winning_streak: best,
  mean_turn_seconds,
  longest_turn_seconds,
}) {
  return [
    streak && streak.length > 1 && `You have ${streak.outcome} the last ${streak.length}.`,
    best > 0 && `Your best run is ${counted(best, "win")}.`,
    mean_turn_seconds &&
      `A turn takes you ${duration(Math.ceil(mean_turn_seconds))} on average, and the longest took ${duration(Math.ceil(longest_turn_seconds ?? 0))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @template {Api["Record"]} Row
 * @param {string} heading
 * @param {Row[]} records
 * @param {(record: Row) => string} name
 */
function table(heading, records, name) {
  const titles = [heading, ...Object.values(COLUMNS)].map((each) =>
    el("th", { scope: "col" }, each),
  );
  const rows = records.map((record) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("bdi", {}, name(record))),
      ...Object.keys(COLUMNS).map((column) =>
        el("td", {}, String(record[/** @type {keyof typeof COLUMNS} */ (column)])),
      ),
    ),
  );
  return el(
    "table",
    { class: "record" },
    el("thead", {}, el("tr", {}, ...titles)),
    el("tbody", {}, ...rows),
  );
}
