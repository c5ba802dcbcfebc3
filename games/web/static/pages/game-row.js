import { el } from "../lib/dom.js";
import { cardBack, cardFace } from "../play/cards.js";

/** @typedef {{mine: boolean, who: string, rules: string, state: string}} Shown */
/** @typedef {(string | false | null | undefined)[]} Lines */

/**
 * A game, in a list.
 * @param {Shown & {id: string}} shown
 * @param {Lines} [news] further lines
 */
export function drawRow(shown, news) {
  return linkRow(`/games/${shown.id}`, shown, news);
}

/**
 * @param {string} href
 * @param {Shown} shown
 * @param {Lines} [news]
 */
export function linkRow(href, { mine, who, rules, state }, news = []) {
  const link = el(
    "a",
    { href, class: mine && "mine" },
    mine ? cardFace("Ah") : cardBack(),
    el("div", {}, el("strong", {}, who), el("span", { class: "state" }, state)),
    el("small", {}, rules),
    ...news.map((line) => (line ? el("small", { class: "news" }, line) : null)),
  );
  return el("li", {}, link);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
export function section(title, rows) {
  return el("section", {}, el("h2", {}, title), el("ul", { class: "games" }, ...rows));
}
