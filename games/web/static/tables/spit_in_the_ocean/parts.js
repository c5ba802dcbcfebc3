/** A card that may be wild, and a seat's plate. */

import { el } from "../../lib/dom.js";
import { capitalized, counted } from "../../lib/words.js";
import { cardFace, withRibbon } from "../../play/cards.js";
import { plate } from "../../play/plate.js";
/** @import { Player, Poker } from "./view.js" */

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
export function seatPlate(game, seat) {
  const { view, to_move } = game;
  const player = view.players[seat];
  const dealer = el(
    "span",
    { class: "dealer", role: "img", "aria-label": "dealer", title: "Dealer" },
    "D",
  );
  return plate(game, seat, {
    mark: view.dealer === seat && dealer,
    figure: counted(player.chips, "chip"),
    note: doing(player),
    lit: view.phase !== "deal" && to_move.includes(seat),
  });
}

/** @param {Player} player */
function doing({ left, in_hand, paid, chips, bet, drew, said }) {
  if (left || (!chips && !paid)) return "Out";
  if (!in_hand) return paid ? "Folded" : "";
  /** @type {Record<string, string>} */
  const bets = {
    check: "checked",
    bet: `bet ${bet || ""}`,
    call: `called ${bet || ""}`,
    raise: bet ? `raised to ${bet}` : "raised",
  };
  const drawn = drew === null ? "" : drew ? `swapped ${drew}` : "kept all";
  const text = [said ? bets[said].trim() : drawn, !chips && "all in"].filter(Boolean).join(", ");
  return text && capitalized(text);
}
