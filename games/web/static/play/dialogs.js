/** The rules, and the story so far. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { duration, nameOf, rulesName } from "../lib/words.js";
import { RECENT_EVENTS } from "./sitting.js";
/** @import { CatalogEntry, Game, GameEvent } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { TableScript } from "./types.js" */

/** @type {Record<string, string>} */
const WHEN_LATE = {
  claim: "A late player can still move, until another chooses to claim the game.",
  autoplay: "A bot plays a late player's turn. Missing three in a row loses the game.",
  forfeit: "A late player loses at once.",
};
const CONTROLS = [
  "Tap a card and then where it goes, or drag it there.",
  "By keyboard: Tab and the arrow keys move about, Enter picks up and puts down, and Escape lets go.",
];
export const SEEDED = "The deal was fixed by the game's creator, who may know the cards.";

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {TableScript} script
 */
export function showRules(game, entry, script) {
  const { clock } = game;
  const sections = {
    ...script.explain(game),
    ...(!script.live && {
      Time: clock
        ? [
            `Each turn may take ${duration(clock.turn_seconds)}.`,
            WHEN_LATE[clock.on_timeout],
            `A vacation ${game.vacations ? "stops" : "does not stop"} the clock.`,
          ]
        : ["There is no time limit."],
    }),
    ...(script.apply && { Controls: CONTROLS }),
  };
  openDialog(
    `Rules: ${rulesName(game, entry)}`,
    game.seeded && el("p", { class: "note" }, SEEDED),
    ...Object.entries(sections).flatMap(([title, points]) => [
      el("h3", {}, title),
      el("ul", {}, ...points.map((point) => el("li", {}, point))),
    ]),
  );
}

/**
 * The newest first.
 * @param {Sitting} sitting
 */
export function story({ connection, game, seq }) {
  return Array.from({ length: RECENT_EVENTS }, (_, back) => connection.events.get(seq - back))
    .filter((event) => event !== undefined)
    .filter(({ text }) => text)
    .map((event) =>
      el(
        "li",
        { class: event.seat !== null && event.seat === game.you && "own" },
        told(game, event),
      ),
    );
}

/**
 * An event in the server's words, with its player told apart from any namesake.
 * @param {Game} game
 * @param {GameEvent} [event]
 */
export function told(game, event) {
  const { seat = null, text = "" } = event ?? {};
  const name = seat === null ? null : game.seats[seat].name;
  return seat !== null && name && text.startsWith(name)
    ? nameOf(game, seat) + text.slice(name.length)
    : text;
}
