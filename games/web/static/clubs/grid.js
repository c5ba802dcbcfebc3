/** A table with a row and a column for each person. */

import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";

/**
 * @template {{name: string, player_id: string | null}} Person
 * @param {Person[]} people
 * @param {(row: Person, column: Person) => HTMLElement} cell
 */
export function grid(people, cell) {
  /** @type {(person: Person, scope: string) => HTMLElement} */
  const heading = ({ name }, scope) => el("th", { scope, title: name }, el("bdi", {}, name));
  const corner = el("th", { scope: "col" }, el("span", { class: "unseen" }, say("Player")));
  const rows = people.map((row) =>
    el(
      "tr",
      { class: row.player_id === document.body.dataset.user && "mine" },
      heading(row, "row"),
      ...people.map((column) => (column === row ? el("td", { class: "self" }) : cell(row, column))),
    ),
  );
  return el(
    "table",
    { class: "grid" },
    el("thead", {}, el("tr", {}, corner, ...people.map((each) => heading(each, "col")))),
    el("tbody", {}, ...rows),
  );
}
