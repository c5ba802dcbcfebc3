/** Choosing, for a seat of a new game, someone whom I have played. */

import { el } from "../lib/dom.js";
import { isolated, say } from "../lib/language.js";
import { when } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

/** @typedef {Pick<Api["PastOpponent"], "player_id" | "name" | "guest" | "last_played_at">} Person */

/** @type {string[]} for each opponent, so that it outlasts a change of game or of table */
const chosen = [];

/**
 * @param {Person[]} met
 * @param {number} n which opponent, from 0
 */
export function pastOpponentField(met, n) {
  const name = `again-${n}`;
  const wanted = chosen[n] ?? met[n]?.player_id;
  const select = el(
    "select",
    { name, onchange: (event) => (chosen[n] = event.target.value) },
    ...met.map((each) =>
      el(
        "option",
        { value: each.player_id, selected: each.player_id === wanted },
        label(each, met),
      ),
    ),
  );
  select.dataset.field = `opponents.${n}`;
  return el("label", { id: name }, say("Whom to invite"), select);
}

/**
 * Guests can share a name, and are then told apart by when I last played them.
 * @param {Person} person
 * @param {Person[]} met
 */
function label(person, met) {
  const name = isolated(person.name);
  const hasNamesake = met.some((each) => each !== person && each.name === person.name);
  const shown = person.guest ? say("{name} (guest)", { name }) : name;
  return hasNamesake ? `${shown} · ${when(person.last_played_at)}` : shown;
}
