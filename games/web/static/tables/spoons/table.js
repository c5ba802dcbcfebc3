/** Spoons in the browser. */

import { capitalized, youAnd } from "../../lib/words.js";
import { beforeALiveDeal } from "../../play/readiness.js";
import { Board } from "./board.js";
import { HAND_SIZE, hasFour, mayGrab, myHand, waitingFor } from "./view.js";
/** @import { Prompt, TableScript } from "../../play/types.js" */
/** @import { Effect, Spoons } from "./view.js" */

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

/**
 * @param {Spoons} game
 * @returns {Prompt}
 */
function prompt(game) {
  const { view, options } = game;
  const { has_spoon, lives } = view.players[game.you ?? 0];
  const waiting = beforeALiveDeal(game);
  if (waiting && !view.last_round) return waiting;
  const left = lives === 1 ? "Your last life" : `${lives} lives left`;
  if (waiting) {
    const lost = view.last_round?.loser === game.you;
    const text = `${lastRound(game)} ${waiting.button ? `You have ${lives === 1 ? "one life" : `${lives} lives`} left.` : waiting.text}`;
    const button = waiting.button && { ...waiting.button, label: "Next round" };
    return {
      headline: lost ? "You lost a life" : "You are safe",
      text,
      mood: lost ? "over" : "won",
      button,
    };
  }
  if (mayGrab(game)) {
    const text = hasFour(game)
      ? "You have four of a kind. Tap the spoons."
      : "One has gone, so anyone may. Tap the spoons!";
    return {
      headline: "Grab a spoon!",
      text,
      mood: "urgent",
      button: { label: "Grab", move: "grab" },
    };
  }
  const round = { headline: `Round ${view.round}`, aside: options.lives > 1 ? left : "" };
  if (has_spoon)
    return {
      ...round,
      headline: "You have a spoon",
      text: "You are safe. The last one to grab is not.",
    };
  if (myHand(game).length === HAND_SIZE) {
    return {
      ...round,
      text: "Collect four of a kind. Tap a card that you do not need, to pass it on.",
    };
  }
  const comes = waitingFor(game, game.you ?? 0)
    ? "Tap the gap to take a card."
    : "Wait for a card to come.";
  return { ...round, text: `Collect four of a kind. ${comes}` };
}

/** @param {Spoons} game */
function lastRound(game) {
  const { loser = 0 } = game.view.last_round ?? {};
  return `${capitalized(youAnd(game, [loser]))} got no spoon.`;
}

/** @param {Spoons} game */
function lastOfAll(game) {
  const { loser, grabbed: [first] = [] } = game.view.last_round ?? {};
  if (loser !== game.you || first === undefined) return lastRound(game);
  return `${youAnd(game, [first])} had four of a kind. ${lastRound(game)} The others won.`;
}

/** @type {TableScript<Spoons, Effect>} */
export default {
  live: true,
  layOut: (root, game, hands) => new Board(root, game, hands),
  foresee,
  prompt,
  epilogue: (game, usual) => (game.result?.reason === "no_lives" ? lastOfAll(game) : usual),
  matters: ({ you }, { data }) =>
    data.effects.some(({ seat, type }) => seat === you || !["passed", "took"].includes(type)),
  announce: ({ you }, { type, seat }, event) => {
    if (type === "hurried") return "The round is long, so cards now move on after two seconds.";
    const wasIdle = event.type === "timer" && type === "passed" && seat === you;
    return wasIdle ? "You waited too long, so a card was passed for you." : undefined;
  },
  undealt: ({ view }) => !view.round,
  tooLate: "Too late for that.",
  explain: ({ options }) => ({
    "The aim": [
      "There is one spoon too few. Do not be the one left without.",
      options.lives > 1
        ? `That costs one of your ${options.lives} lives. When anyone has none left, all the others win.`
        : "Everyone who has one wins.",
    ],
    Playing: [
      "Everyone plays at once. Tap a card to pass it on, and then tap the gap or the pile to take another.",
      "With four of a kind, tap the spoons to take one. Once one has gone, anyone may.",
      "If you do nothing for ten seconds, cards are passed for you; after five minutes, for two seconds. A spoon is never taken for you.",
      "A round with no loser after ten minutes is a draw. Between rounds, staying away for ten minutes loses.",
    ],
  }),
};
