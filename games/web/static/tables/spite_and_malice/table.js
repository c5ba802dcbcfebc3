/** Spite and Malice in the browser. */

import { nameOf } from "../../lib/words.js";
import { cardName } from "../../play/cards.js";
import { Board } from "./board.js";
import { apply, foresee } from "./effects.js";
import { explain } from "./explain.js";
import { forcedCard, mayPass, me, objection, SIDE_PILES } from "./rules.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spite } from "./view.js" */

/**
 * @param {Spite} game
 * @param {Effect} effect
 */
function announce(game, { type, seat, stuck }) {
  if (type === "redealt") return "So there is a redeal: new hands, and a clear center.";
  if (type !== "passed" || !stuck) return undefined;
  return seat === game.you ? "You are stuck." : `${nameOf(game, seat)} is stuck.`;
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
  /** @param {string} source */
  const fits = (source) => center.some((_, n) => !objection(game, source, `c${n + 1}`));
  if (fits("payoff"))
    return { text: "Your pay-off card fits! Tap it, and then the stack that lights up." };
  if ([...(me(game).hand ?? []), ...SIDE_PILES].some(fits)) {
    return { text: "Play cards to the center. To end your turn, put one on a side pile." };
  }
  return { text: "Nothing fits the center. Tap a hand card, then a side pile, to end your turn." };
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
  aim: () => "Be first to empty your pay-off pile. The center goes up from ace, in any suit.",
  prompt,
  inWords,
  explain,
};
