/** A try at the deal of the day, in words. */

import { locale, sayCount } from "../lib/language.js";
/** @import { Api } from "../lib/types.js" */

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });

/** @param {string} date as the API gives it */
export function dayInFull(date) {
  return DAY.format(new Date(date));
}

/** @param {Api["DailyResult"]} result */
export function resultInWords({ won, points, cards_left }) {
  return won
    ? sayCount("Won with {count} point", "Won with {count} points", points)
    : sayCount("{count} card left", "{count} cards left", cards_left);
}
