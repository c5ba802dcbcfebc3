/** How the columns, the stock and the finished runs look, and what a screen reader calls them. */

import { el, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { cardBack, cardFace, cardName, emptySlot } from "../../play/cards.js";
import { runOf, RUNS } from "./rules.js";
/** @import { Column, View } from "./rules.js" */

/**
 * @param {HTMLElement} pile
 * @param {Column} cards
 * @param {number} number
 */
export function drawColumn(pile, cards, number) {
  const up = cards.filter((card) => card !== null);
  const down = cards.length - up.length;
  const named = [...up.map(cardName).reverse(), ...(down ? [`${down} face down`] : [])];
  pile.setAttribute("aria-label", `Column ${number}: ${named.join(", on ") || "empty"}`);
  if (cards.at(-1)) pile.dataset.source = pile.dataset.target;
  else delete pile.dataset.source;
  const free = cards.length - runOf(cards).length;
  redraw(pile, cards, () =>
    cards.length
      ? cards.map((card, place) => {
          const kind = !card ? "down" : place < free ? "pinned" : "";
          return el("span", { class: `tier ${kind}` }, card ? cardFace(card) : cardBack());
        })
      : [emptySlot()],
  );
}

/**
 * @param {HTMLElement} pile
 * @param {View} view
 */
export function drawStock(pile, { stock_count, columns }) {
  const deals = stock_count / columns.length;
  pile.setAttribute("aria-label", `Deal from the stock: ${counted(deals, "deal")} left`);
  redraw(pile, deals, () => (deals ? Array.from({ length: deals }, cardBack) : [emptySlot()]));
}

/**
 * @param {HTMLElement} pile
 * @param {View} view
 */
export function drawRuns(pile, { removed }) {
  pile.setAttribute("aria-label", `${removed.length} of ${RUNS} runs finished`);
  redraw(pile, removed, () =>
    Array.from({ length: RUNS }, (_, n) => (removed[n] ? cardFace(`K${removed[n]}`) : emptySlot())),
  );
}
