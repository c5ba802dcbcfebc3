/** The rules of one particular game, house rules included, in plain words. */

import { capitalized, counted, listed } from "../../lib/words.js";
/** @import { Spite } from "./view.js" */

const SPREAD = "Tap another player's cards to see every side pile spread out.";

/** @param {Spite} game */
export function explain({ options }) {
  const family = options.rules === "family";
  const wilds = family ? "jokers" : "kings";
  const [barred, forced] = [options.wild_not_as, options.forced].map((ranks) =>
    listed(ranks.map((rank) => (rank === "A" ? "aces" : "twos"))),
  );
  const jammed =
    options.on_blocked === "draw" ? "it is a draw" : "whoever has the fewest pay-off cards wins";
  return {
    "The aim": [`Be first to play all ${options.payoff_size} cards of your pay-off pile.`],
    "Your turn": [
      "You draw up to five cards. Play as many as you like to the center: from your pay-off pile, your hand, or the tops of your four side piles.",
      "If you play your whole hand, you draw five more and carry on.",
      ...(forced ? [`${capitalized(forced)} must be played when they fit.`] : []),
      "End your turn by discarding a card from your hand onto a side pile. You may pass only if you cannot.",
      "A discard can be called back for a moment.",
    ],
    "The center": [
      `There is room for ${counted(options.center_stacks, "stack")}, built up from ace to ${family ? "king" : "queen"}. Suits do not matter.`,
      `${capitalized(wilds)} are wild${barred ? `, but cannot stand for ${barred}` : ""}.`,
      options.recycle === "at_once"
        ? "A full stack is shuffled back into the stock."
        : "A full stack is set aside, and shuffled back in when the stock runs out.",
    ],
    "Side piles":
      options.side_order === "any"
        ? ["Any card may go on any of your side piles.", SPREAD]
        : [
            "An empty pile takes any card. After that, a card must be the same rank or one lower.",
            `${capitalized(wilds)} there stand for any rank that they could, and are wild again when played.`,
            SPREAD,
          ],
    "Getting stuck": [
      "You are stuck when you have to pass with five cards, or with nothing left to draw.",
      family
        ? "If you are both stuck, the hands and the center are shuffled into the stock, and play goes on."
        : `If everyone is stuck, the game ends and ${jammed}.`,
      `After 200 turns without a pay-off card, the game ends and ${jammed}.`,
    ],
  };
}
