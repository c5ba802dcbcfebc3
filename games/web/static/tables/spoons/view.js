/** What a seat can tell from the view. */

/** @import { Api, Dealt, OneOf } from "../../lib/types.js" */

/**
 * @typedef {OneOf<Api["SpoonsEffect"]>} Effect
 * @typedef {Dealt<Api["SpoonsGame"]>} Spoons
 */

export const HAND_SIZE = 4;

/** @param {Spoons} game */
export function myHand({ view, you }) {
  return view.players[you ?? 0].hand ?? [];
}

/** @param {Spoons} game */
function aSpoonHasGone({ view }) {
  return !view.awaited && view.spoons < view.players.length - 1;
}

/** @param {Spoons} game */
export function hasFour(game) {
  const hand = myHand(game);
  return hand.length === HAND_SIZE && hand.every((card) => card[0] === hand[0][0]);
}

/** @param {Spoons} game */
export function mayGrab(game) {
  const has = game.you === null || game.view.players[game.you].has_spoon;
  return !has && !game.result && (aSpoonHasGone(game) || hasFour(game));
}

/**
 * @param {Spoons} game
 * @param {number} seat
 */
export function waitingFor({ view }, seat) {
  return seat === view.dealer
    ? view.stock_count || view.discard_count
    : view.players[seat].queue_count;
}
