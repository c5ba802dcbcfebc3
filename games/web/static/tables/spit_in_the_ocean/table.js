/** Spit in the Ocean in the browser. */

import { counted } from "../../lib/words.js";
import { cardName } from "../../play/cards.js";
import { Board } from "./board.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Poker } from "./view.js" */

/** @param {Poker} game */
function prompt({ view, legal_moves }) {
  if (view.phase === "deal") {
    const text = legal_moves.length ? "Be first to say spit, and the wild card turns up now." : "";
    return { headline: "Dealing…", text };
  }
  if (view.phase === "draw") return { text: "Tap up to two cards to replace them." };
  return {
    text: view.phase === "first_bets" ? "Betting before the draw." : "The last round of betting.",
  };
}

/** @param {Poker} game */
function explain({ options }) {
  return {
    "The aim": [
      `Have the most chips after ${counted(options.hands, "hand")}. Everyone starts with ${options.chips}.`,
    ],
    "A hand": [
      `Everyone antes ${options.ante} and gets four cards.`,
      "The spit card in the middle is everybody's fifth card. It is wild, and so are the other three of its rank. Saying spit during the deal turns it up sooner.",
      `There is a round of bets of ${options.small_bet}. Each player may then replace up to two cards, and there is a round of bets of ${options.big_bet}.`,
      "A round has at most a bet and four raises. A player who runs short is all in, and can win as much from each other player as they put in.",
    ],
    "From best to worst": [
      "Five of a kind, straight flush, four of a kind, full house, flush, straight, three of a kind, a pair.",
      "An ace is high or low in a straight. Wild and natural hands tie, and suits never decide.",
    ],
  };
}

/**
 * @param {Poker} _
 * @param {string} move
 */
function inWords(_, move) {
  const [verb, ...cards] = move.split(" ");
  if (verb !== "draw") return verb;
  return cards.length ? `replace the ${cards.map(cardName).join(" and the ")}` : "keep all four";
}

/** @type {TableScript<Poker, Effect>} */
export default {
  layOut: (root, game, hands) => new Board(root, game, hands),
  foresee: () => ({ effects: [], undone: [], endsTurn: false, undoable: false }),
  announce: (game, { type, seat }) =>
    type === "spit" && seat !== null ? `${game.seats[seat].name}: “Spit!”` : undefined,
  prompt,
  inWords,
  explain,
};
