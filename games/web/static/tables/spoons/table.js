/** Spoons in the browser. */

import { beforeALiveDeal } from "../../play/readiness.js";
import { Board } from "./board.js";
/** @import { Foresight, Prompt, TableScript } from "../../play/types.js" */
/** @import { Spoons } from "./board.js" */

/**
 * @param {Spoons} game
 * @param {string} move
 * @returns {Foresight}
 */
function foresee(game, move) {
  const view = structuredClone(game.view);
  const me = view.players[game.you ?? 0];
  me.hand = me.hand?.filter((card) => move !== `pass ${card}`) ?? null;
  return { effects: [], undone: [], endsTurn: false, undoable: false, view };
}

/**
 * @param {Spoons} game
 * @returns {Prompt}
 */
function prompt(game) {
  const safe = game.view.players[game.you ?? 0].has_spoon;
  const text = safe
    ? "You have a spoon. Keep passing, so nobody notices."
    : "Tap a card to pass it, then take another.";
  return beforeALiveDeal(game) ?? { headline: `Round ${game.view.round}`, text };
}

/** @type {TableScript} */
export default {
  live: true,
  layOut: (root, game, hands) => new Board(root, game, hands),
  foresee,
  prompt,
  matters: ({ you }, { data }) =>
    data.effects.some(({ seat, type }) => seat === you || !["passed", "took"].includes(type)),
  announce: ({ seats, you }, { type, loser }) =>
    type === "round_lost"
      ? `${loser === you ? "You have" : `${seats[loser].name} has`} no spoon!`
      : undefined,
  explain: ({ options }) => ({
    "The aim": [
      "There is one spoon too few. Do not be the one left without.",
      options.lives > 1
        ? `That costs one of your ${options.lives} lives. When anyone has none left, all the others win.`
        : "Everyone who has one wins.",
    ],
    Playing: [
      "Everyone plays at once. Tap a card to pass it on, and then tap the gap or the pile to take another.",
      "With four of a kind, tap the spoons to take one. Once one has gone, anyone may. Nothing tells you that it has.",
      "If you do nothing for ten seconds, cards are passed for you. A spoon is never taken for you.",
    ],
  }),
};
