/** Spit in the Ocean in the browser. */

import { capitalized, counted, youAnd } from "../../lib/words.js";
import { cardName } from "../../play/cards.js";
import { Board } from "./board.js";
import { handEnded } from "./showdown.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Poker } from "./view.js" */

/** @param {Poker} game */
function prompt({ view, legal_moves }) {
  if (view.phase === "deal") {
    const text = legal_moves.length
      ? "Just wait for four cards. “Spit!” only turns up the middle card sooner."
      : "";
    return { headline: "Dealing…", text };
  }
  if (view.phase === "draw")
    return { text: "Tap up to two cards to swap them for new ones, or keep all four." };
  const headline = view.phase === "first_bets" ? "Your bet" : "Your last bet";
  if (!legal_moves.includes("call")) {
    return { headline, text: "Check to stay in for free, or bet if you like your hand." };
  }
  const raise = legal_moves.includes("raise") ? "raise to bet more, " : "";
  return { headline, text: `Call to pay and stay in, ${raise}or fold to give up this hand.` };
}

/** @param {Poker} game */
function explain({ options }) {
  return {
    "The aim": [
      "This is poker: in each hand, the best five cards take the chips that were bet.",
      `Have the most chips after ${counted(options.hands, "hand")}. Everyone starts with ${options.chips}.`,
    ],
    "A hand": [
      `Everyone antes ${options.ante} and gets four cards.`,
      "The spit card in the middle is everybody's fifth card. It is wild, and so are the other three of its rank. Saying spit during the deal turns it up sooner.",
      `There is a round of bets of ${options.small_bet}. Each player may then swap up to two cards, and there is a round of bets of ${options.big_bet}.`,
      "A round has at most a bet and four raises. A player who runs short is all in, and can win as much from each other player as they put in.",
    ],
    "From best to worst": [
      "Five of a kind, with the help of a wild card.",
      "A straight flush: five in a row, all of one suit.",
      "Four of a kind.",
      "A full house: three of a kind and a pair.",
      "A flush: five of one suit.",
      "A straight: five in a row.",
      "Three of a kind.",
      "A pair, which everyone has, since the middle card is wild.",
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
  return cards.length ? `swap the ${cards.map(cardName).join(" and the ")}` : "keep all four";
}

/** @type {TableScript<Poker, Effect>} */
export default {
  layOut: (root, game, hands) => new Board(root, game, hands),
  foresee: () => ({ effects: [], undone: [], endsTurn: false, undoable: false }),
  announce: (game, { type, seat }) =>
    type === "spit" && seat !== null
      ? `${capitalized(youAnd(game, [seat]))} said “Spit!”`
      : undefined,
  aim: ({ options }) =>
    `Poker: the best five cards win each pot. Have the most chips after ${counted(options.hands, "hand")}.`,
  roundEnded: handEnded,
  prompt,
  inWords,
  explain,
};
