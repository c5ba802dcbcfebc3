/** Drawing cards. They are hidden from screen readers: whatever holds one names it. */

import { el, sprite } from "../lib/dom.js";

export const RANKS = "A23456789TJQK";
export const JOKER = "Jk";

const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
/** @type {Record<string, string>} */
export const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const STRIPS_IN_LINE = 4;

/**
 * From 1 for an ace to 13 for a king, and 0 for a joker.
 * @param {string} card
 */
export function rankOf(card) {
  return card === JOKER ? 0 : RANKS.indexOf(card[0]) + 1;
}

/** @param {number} rank */
export function aRank(rank) {
  return `${rank === 1 || rank === 8 ? "an" : "a"} ${RANK_NAMES[rank - 1]}`;
}

/** @param {number} rank */
export function rankIndex(rank) {
  return rank === 10 ? "10" : RANKS[rank - 1];
}

/** @param {string} card */
export function cardName(card) {
  return card === JOKER ? "joker" : `${RANK_NAMES[rankOf(card) - 1]} of ${SUIT_NAMES[card[1]]}`;
}

/**
 * @param {string[]} cards
 */
export function inDeckOrder(cards) {
  /** @param {string} card */
  const place = (card) => "cdhsk".indexOf(card[1]) * 14 + rankOf(card);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** @param {string} card */
export function cardFace(card) {
  return drawCard(card, "", card === JOKER ? "JOKER" : rankIndex(rankOf(card)), card[1]);
}

/**
 * A wild card, showing the rank that it stands for.
 * @param {string} card
 * @param {number} rank
 */
export function standingFor(card, rank) {
  const own = card === JOKER ? "JOKER" : "KING";
  return withRibbon(drawCard(card, "standing", rankIndex(rank), "k"), own);
}

/**
 * @param {HTMLElement} card
 * @param {string} text
 */
export function withRibbon(card, text) {
  card.append(el("span", { class: "ribbon" }, text));
  return card;
}

export function cardBack() {
  return el("span", { class: "card back", "aria-hidden": "true" });
}

/** @param {string} [mark] */
export function emptySlot(mark = "") {
  return el("span", { class: "slot", "data-mark": mark, "aria-hidden": "true" });
}

/**
 * The edges of the cards under a pile's top, where suits do not matter: equal ranks share one.
 * @param {string[]} buried bottom first
 * @param {number} [inLine] how many fit before they must zigzag
 */
export function fan(buried, inLine = STRIPS_IN_LINE) {
  /** @type {string[][]} */
  const runs = [];
  for (const card of buried) {
    const run = runs.at(-1);
    if (run && rankOf(run[0]) === rankOf(card)) run.push(card);
    else runs.push([card]);
  }
  const strips = runs.map(([card, ...more]) =>
    el(
      "span",
      {
        class: `strip ${more.length && card !== JOKER ? "" : colour(card)}`,
        "aria-hidden": "true",
      },
      el("span", { class: "rank" }, card === JOKER ? "Jk" : rankIndex(rankOf(card))),
      more.length
        ? el("span", { class: "times" }, `×${more.length + 1}`)
        : sprite(`suit-${card[1]}`, "pip"),
    ),
  );
  return {
    strips: strips.map((strip) => el("span", { class: "edge" }, strip)),
    deep: strips.length > inLine,
  };
}

/**
 * @param {string} card
 * @param {string} kind
 * @param {string} index
 * @param {string} pip
 */
function drawCard(card, kind, index, pip) {
  const face = card === JOKER ? JOKER : "JQK".includes(card[0]) && card[0];
  return el(
    "span",
    { class: `card ${colour(card)} ${kind}`, "aria-hidden": "true" },
    el("span", { class: "rank" }, index),
    sprite(`suit-${pip}`, "pip"),
    sprite(face ? `face-${face}` : `suit-${card[1]}`, "emblem"),
  );
}

/** @param {string} card */
function colour(card) {
  return card === JOKER ? "joker" : "dh".includes(card[1]) ? "red" : "";
}
