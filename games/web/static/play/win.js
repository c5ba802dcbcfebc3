import { say } from "../lib/language.js";
import { isSealed, watchCode } from "../lib/watching.js";
/** @import { Game } from "../lib/types.js" */
/** @import { Bar } from "./types.js" */

/**
 * The button that leads to the solver's win, once a winnable game is lost and open.
 * @param {Game} game
 */
export function watchTheWin(game) {
  const { id, options, result, imported } = game;
  const lost = result && !result.winners.length;
  if (!lost || !("winnable" in options) || isSealed(game) || imported || watchCode)
    return undefined;
  return { label: say("Watch the win"), does: `/games/${id}/replay?win` };
}

/**
 * @param {Bar} ending
 * @param {Game} game
 * @returns {Bar}
 */
export function withWin(ending, game) {
  return { ...ending, buttons: [...(ending.buttons ?? []), watchTheWin(game)] };
}
