/** A season's terms in words. */

import { say } from "../lib/language.js";
import { goal } from "../lib/match-words.js";
import { pace } from "../lib/pace.js";
import { entryFor, rulesName, when } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["ListedSeason"]} season */
export function formatName({ format, playoff }) {
  if (format === "knockout") return say("Knockout");
  if (!playoff) return say("Round robin");
  return playoff === 2
    ? say("Round robin, then a final")
    : say("Round robin, then a playoff of four");
}

/** @param {Api["ListedSeason"]} season */
export function standing({ status, starts_at }) {
  if (status === "waiting" && starts_at) return say("Starts {time}", { time: when(starts_at) });
  return {
    waiting: say("Open for entries"),
    active: say("Under way"),
    finished: say("Over"),
    cancelled: say("Called off"),
  }[status];
}

/**
 * @param {Api["ListedSeason"]} season
 * @param {Api["CatalogEntry"][]} catalog
 */
export function terms(season, catalog) {
  const entry = entryFor(season, catalog);
  return [
    formatName(season),
    entry.title,
    rulesName({ options: season.options, seats: { length: 2 } }, entry),
    season.until && goal(season),
    pace(season.clock, season.vacations),
  ]
    .filter(Boolean)
    .join(" · ");
}
