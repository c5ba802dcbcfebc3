import { say } from "../lib/language.js";
import { linkRow } from "../pages/game-row.js";
import { formatName, standing } from "../seasons/words.js";
/** @import { Api } from "../lib/types.js" */

/**
 * A season that is not over, in a list. It stands out while I could enter it.
 * @param {Api["OpenSeason"]} season
 * @param {string} about
 */
export function seasonRow(season, about) {
  const isComing = season.status === "waiting";
  return linkRow(`/seasons/${season.id}`, {
    mine: isComing && !season.entered,
    who: season.name,
    rules: `${about} · ${formatName(season)}`,
    state: isComing && season.entered ? say("You have entered") : standing(season),
  });
}
