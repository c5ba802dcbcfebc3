/** Charts of a whole game: the race, with a line for each seat, and the chance to win. */

import { say } from "../lib/language.js";
/** @import { Api, Position } from "../lib/types.js" */

const COLOURS = ["#f4c552", "#7cc7ff", "#ff9c96", "#b6f08f", "#d9b3ff", "#f6f3e8"];

/** @param {number} seat */
export function colourOf(seat) {
  return COLOURS[seat % COLOURS.length];
}

/**
 * @param {Position[]} positions
 * @param {string} title
 */
export function drawChart(positions, title) {
  const top = positions.reduce((most, { race }) => Math.max(most, ...race), 1);
  const floor = positions.reduce((least, { race }) => Math.min(least, ...race), top - 1);
  const chart = svg("svg", {
    viewBox: `0 0 ${Math.max(1, positions.length - 1)} ${top - floor}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": say("{title}, move by move", { title }),
  });
  positions[0].race.forEach((first, seat) => {
    const steps = positions.map(({ race }, n) => `H${n}V${top - race[seat]}`);
    chart.append(svg("path", { d: `M0 ${top - first}${steps.join("")}`, stroke: colourOf(seat) }));
  });
  return chart;
}

/**
 * One seat's chance fills the chart from below, and the other's from above.
 * @param {Api["Analysis"]} analysis
 * @param {number} seat
 * @param {number} events in the whole game
 */
export function drawChances({ chances, turning_points }, seat, events) {
  const width = Math.max(1, events - 1);
  const chart = svg("svg", {
    class: "chances",
    viewBox: `0 0 ${width} 1`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": say("The chance to win, turn by turn"),
  });
  const line = chances.map(({ seq, seats }) => `L${seq - 1} ${1 - seats[seat]}`).join("");
  chart.append(
    svg("polygon", { points: `0 0 ${width} 0 ${width} 1 0 1`, fill: colourOf(1 - seat) }),
    svg("path", { class: "own", d: `M0 1${line}V1Z`, fill: colourOf(seat) }),
    svg("line", { x2: String(width), y1: "0.5", y2: "0.5" }),
  );
  for (const { seq } of turning_points) {
    chart.append(svg("line", { class: "turning", x1: `${seq - 1}`, x2: `${seq - 1}`, y2: "1" }));
  }
  return chart;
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
