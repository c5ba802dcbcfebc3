/** How each kind of pile looks, and what a screen reader calls it. */

import { el } from "../../lib/dom.js";
import { draw } from "../../lib/draw.js";
import { counted } from "../../lib/words.js";
import {
  aRank,
  cardBack,
  cardFace,
  cardName,
  emptySlot,
  fan,
  rankIndex,
  rankOf,
  standingFor,
  withRibbon,
} from "../../play/cards.js";
import { isWild, standsFor } from "./rules.js";
/** @import { Options, Player, View } from "./view.js" */

/**
 * @param {HTMLElement} pile
 * @param {string[]} stack
 * @param {string} name
 * @param {Options} options
 */
export function drawStack(pile, stack, name, options) {
  const top = stack.at(-1);
  const wild = top && isWild(options, top);
  const shows = top ? cardName(top) + (wild ? ` as ${aRank(stack.length)}` : "") : "empty";
  pile.setAttribute("aria-label", `${name}: ${shows}, needs ${aRank(stack.length + 1)}`);
  pile.classList.toggle("thick", stack.length > 1);
  draw(pile, !top ? emptySlot("A") : wild ? standingFor(top, stack.length) : cardFace(top));
}

/**
 * @param {HTMLElement} pile
 * @param {string[]} cards
 * @param {string} name
 * @param {Options} options
 * @param {number} [inLine]
 */
export function drawSidePile(pile, cards, name, options, inLine) {
  const top = cards.at(-1);
  const ranks =
    top && isWild(options, top) && options.side_order === "descending" && standsFor(options, cards);
  const span = ranks && [...new Set([Math.max(...ranks), Math.min(...ranks)])];
  const named = cards.map(cardName).reverse();
  if (span) named[0] += ` as ${span.map(aRank).join(" to ")}`;
  pile.setAttribute("aria-label", `${name}: ${named.join(", on ") || "empty"}`);
  const { strips, deep } = fan(cards.slice(0, -1), inLine);
  pile.classList.toggle("deep", deep);
  const face = !top ? emptySlot() : span ? cardFace(top) : faceUp(top, options);
  draw(pile, ...strips, span ? withRibbon(face, `as ${span.map(rankIndex).join("–")}`) : face);
}

/**
 * @param {HTMLElement} pile
 * @param {Player} player
 * @param {string} name
 * @param {Options} options
 */
export function drawPayoff(pile, { payoff_top: top, payoff_count: count }, name, options) {
  const shows = top ? `${cardName(top)}, ` : "";
  pile.setAttribute("aria-label", `${name}: ${shows}${counted(count, "card")} left`);
  pile.classList.toggle("thick", count > 1);
  draw(
    pile,
    top ? faceUp(top, options) : count ? cardBack() : emptySlot("★"),
    el("b", { class: "count", "aria-hidden": "true" }, el("span", {}, "Pay-off"), `${count} left`),
  );
}

/**
 * @param {HTMLElement} pile
 * @param {View} view
 */
export function drawStock(pile, { stock_count: count, set_aside_count: aside }) {
  pile.setAttribute("aria-label", `Stock: ${counted(count, "card")}, and ${aside} set aside`);
  pile.classList.toggle("thick", count > 1);
  draw(
    pile,
    count ? cardBack() : emptySlot(),
    el("b", { class: "count" }, String(count), aside > 0 && el("small", {}, `${aside} aside`)),
  );
}

/**
 * One's own hand, in order of rank with the wilds last, since suits do not matter.
 * @param {HTMLElement} hand
 * @param {string[]} cards
 * @param {Options} options
 */
export function drawHand(hand, cards, options) {
  const place = (/** @type {string} */ card) => (isWild(options, card) ? 14 : rankOf(card));
  draw(
    hand,
    ...[...cards]
      .sort((a, b) => place(a) - place(b))
      .map((card) => {
        const wild = isWild(options, card);
        const label = `${cardName(card)}${wild ? ", wild" : ""}`;
        const face = faceUp(card, options);
        return el("button", { class: "pile held", "data-source": card, "aria-label": label }, face);
      }),
  );
}

/**
 * @param {HTMLElement} hand
 * @param {number} count
 */
export function drawHiddenHand(hand, count) {
  hand.setAttribute("aria-label", `${counted(count, "card")} in hand`);
  draw(hand, ...Array.from({ length: count }, cardBack));
}

/**
 * @param {string} card
 * @param {Options} options
 */
function faceUp(card, options) {
  return isWild(options, card) ? withRibbon(cardFace(card), "WILD") : cardFace(card);
}
