/** Spite and Malice in the browser. */

import { cardName } from "../../play/cards.js";
import { Board } from "./board.js";
import { apply, foresee } from "./effects.js";
import { explain } from "./explain.js";
import { forcedCard, mayPass, me, objection } from "./rules.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spite } from "./view.js" */

/**
 * @param {Spite} game
 * @param {Effect} effect
 */
function announce(game, { type, seat, stuck }) {
  if (type === "redealt") return "So there is a redeal: new hands, and a clear center.";
  if (type !== "passed" || !stuck) return undefined;
  return seat === game.you ? "You are stuck." : `${game.seats[seat].name} is stuck.`;
}

/** @param {Spite} game */
function prompt(game) {
  const { payoff_top, hand_count } = me(game);
  const { center, stock_count, set_aside_count } = game.view;
  if (!payoff_top || (!hand_count && stock_count + set_aside_count)) return { text: "" }; // cards are coming
  const forced = forcedCard(game);
  if (forced) return { text: `You must play the ${cardName(forced)}.` };
  if (mayPass(game)) {
    return {
      text: "No discard fits. Play if you can, or pass.",
      button: { label: "Pass", move: "pass" },
    };
  }
  const scores = center.some((_, n) => !objection(game, "payoff", `c${n + 1}`));
  return {
    text: scores ? "Your pay-off card fits." : "Play to the center, then discard on a side pile.",
  };
}

/**
 * @param {Spite} game
 * @param {string} move
 */
function inWords(game, move) {
  const [verb, source, target] = move.split(" ");
  if (!source) return verb;
  const place = `${verb === "play" ? "center stack" : "side pile"} ${target[1]}`;
  if (source === "payoff") return `play the pay-off card on ${place}`;
  if (!/^s\d$/.test(source)) return `${verb} the ${cardName(source)} on ${place}`;
  const pile = me(game).side[Number(source[1]) - 1];
  return `play the ${cardName(pile[pile.length - 1])}, from side pile ${source[1]}, on ${place}`;
}

/** @type {TableScript<Spite, Effect>} */
export default {
  layOut: (root, game, hands) => new Board(root, game, hands),
  apply,
  foresee,
  announce,
  prompt,
  inWords,
  explain,
};
