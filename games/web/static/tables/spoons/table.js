/** Spoons in the browser. */

import { beforeALiveDeal } from "../../play/readiness.js";
import { Board } from "./board.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spoons } from "./board.js" */

/**
 * @param {Spoons} game
 * @param {string} move
 */
function foresee(game, move) {
  const view = structuredClone(game.view);
  const me = view.players[game.you ?? 0];
  me.hand = me.hand?.filter((card) => move !== `pass ${card}`) ?? null;
  return { effects: [], undone: [], endsTurn: false, undoable: false, view };
}

/** @param {Spoons} game */
function prompt(game) {
  const waiting = beforeALiveDeal(game);
  if (waiting) return { ...waiting, text: [lastRound(game), waiting.text].join(" ").trim() };
  const { has_spoon, lives } = game.view.players[game.you ?? 0];
  const left = game.options.lives > 1 ? ` · ${lives === 1 ? "last life" : `${lives} lives`}` : "";
  const text = has_spoon
    ? "You are safe. Keep passing, so that nobody notices."
    : "Tap a card to pass it, then take one. With four of a kind, tap the middle.";
  return { headline: `Round ${game.view.round}${left}`, text };
}

/** @param {Spoons} game */
function lastRound({ view, seats, you }) {
  const loser = view.last_round?.loser;
  if (loser === undefined) return undefined;
  return `${loser === you ? "You" : seats[loser].name} got no spoon.`;
}

/** @type {TableScript<Spoons, Effect>} */
export default {
  live: true,
  layOut: (root, game, hands) => new Board(root, game, hands),
  foresee,
  prompt,
  epilogue: (game) => (game.result?.reason === "no_lives" ? lastRound(game) : undefined),
  matters: ({ you }, { data }) =>
    data.effects.some(({ seat, type }) => seat === you || !["passed", "took"].includes(type)),
  announce: ({ seats, you }, { type, loser }) =>
    type === "round_lost"
      ? `${loser === you ? "You have" : `${seats[loser].name} has`} no spoon!`
      : type === "hurried"
        ? "The round is long, so cards now move on after two seconds."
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
      "If you do nothing for ten seconds, cards are passed for you; after five minutes, for two seconds. A spoon is never taken for you.",
      "A round with no loser after ten minutes is a draw. Between rounds, staying away for ten minutes loses.",
    ],
  }),
};
