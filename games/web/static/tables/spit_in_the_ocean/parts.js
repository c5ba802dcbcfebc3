/** The seats, and the outcome of the last hand. */

import { el } from "../../lib/dom.js";
import { called, capitalized, counted, listed, names } from "../../lib/words.js";
import { cardFace, cardName, withRibbon } from "../../play/cards.js";
/** @import { Outcome, Player, Poker } from "./view.js" */

/**
 * @param {string} card
 * @param {string | null} spit
 */
export function face(card, spit) {
  return card[0] === spit?.[0] ? withRibbon(cardFace(card), "WILD") : cardFace(card);
}

/**
 * @param {Poker} game
 * @param {number} seat
 */
export function plate({ view, seats, you }, seat) {
  const player = view.players[seat];
  const dealer = el("span", { class: "dealer", role: "img", "aria-label": "dealer" }, "D");
  return [
    el(
      "h2",
      {},
      el("bdi", {}, seat === you ? "You" : called(seats[seat])),
      view.dealer === seat && dealer,
    ),
    el("b", { class: "chips" }, counted(player.chips, "chip")),
    el("span", { class: "doing" }, doing(player)),
  ];
}

/**
 * @param {Poker} game
 * @param {Outcome} outcome
 */
export function lastHand(game, { hand, spit, shown, pots }) {
  const taken = pots.map(({ chips, winners }) => {
    return `${names(game, winners)} ${winners.length > 1 ? "shared" : "took"} ${chips}`;
  });
  const rows = shown.map(({ seat, cards, name }) => {
    const five = [...cards, spit ?? ""];
    const won = pots.some(({ winners }) => winners.includes(seat));
    return el(
      "li",
      { class: won && "won" },
      el(
        "span",
        { class: "five", role: "img", "aria-label": listed(five.map(cardName)) },
        ...five.map((card) => face(card, spit)),
      ),
      el("span", {}, el("b", {}, names(game, [seat])), " ", name),
    );
  });
  return [
    el("h2", {}, `Hand ${hand}: ${taken.join("; ")}`),
    rows.length > 0 && el("ul", {}, ...rows),
  ];
}

/** @param {Player} player */
function doing({ left, in_hand, paid, chips, bet, drew }) {
  if (left || (!chips && !paid)) return "Out";
  if (!in_hand) return paid ? "Folded" : "";
  const deeds = [
    drew !== null && `drew ${drew || "none"}`,
    bet && `bet ${bet}`,
    !chips && "all in",
  ];
  const text = deeds.filter(Boolean).join(", ");
  return text && capitalized(text);
}
