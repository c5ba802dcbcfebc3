/** One number, game by game. */

import { el } from "../lib/dom.js";
import { locale, say } from "../lib/language.js";

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

/**
 * @param {string} title
 * @param {number} first the value before the first of these games
 * @param {{at: string, value: number}[]} games oldest first
 * @param {{level: number, label: (value: number) => string}} axis `level` has a dashed line
 */
export function drawChart(title, first, games, { level, label }) {
  const values = [first, ...games.map(({ value }) => value)];
  const floor = Math.min(...values, level);
  const top = Math.max(...values, level, floor + 1);
  const change = `${label(first)} → ${label(values[games.length])}`;
  const plot = svg("svg", {
    viewBox: `0 0 ${games.length} ${top - floor}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": say("{label}: {text}", { label: title, text: change }),
  });
  plot.append(
    svg("path", { class: "level", d: `M0 ${top - level}H${games.length}` }),
    svg("path", { d: `M${values.map((value, n) => `${n} ${top - value}`).join("L")}` }),
  );
  const days = new Set(
    [games[0], games[games.length - 1]].map(({ at }) => DAY.format(new Date(at))),
  );
  return el(
    "figure",
    { class: "chart" },
    el("figcaption", {}, title),
    el("div", { class: "values" }, ...[top, floor].map((each) => el("span", {}, label(each)))),
    plot,
    el("div", { class: "days" }, ...[...days].map((day) => el("span", {}, day))),
  );
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
