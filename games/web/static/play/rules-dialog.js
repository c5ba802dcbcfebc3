/** A game's rules, as its table explains them. */

import { openDialog } from "../lib/dialog.js";
import { differences } from "../lib/differences.js";
import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { extrasInFull } from "../lib/pace.js";
import { aboutChosenDeal, duration, rulesName } from "../lib/words.js";
/** @import { CatalogEntry, Game } from "../lib/types.js" */
/** @import { TableScript } from "./types.js" */

/** @type {Record<string, string>} */
const WHEN_LATE = {
  claim: say("A late player can still move, until another chooses to claim the game."),
  autoplay: say("A bot plays a late player's turn. Missing three in a row loses the game."),
  forfeit: say("A late player loses at once."),
};
const CONTROLS = [
  say("Tap a card and then where it goes, or drag it there."),
  say(
    "By keyboard: Tab and the arrow keys move about, Enter picks up and puts down, and Escape lets go.",
  ),
];
const DAILY = [
  say("Everyone gets the same cards, and one try."),
  say("A try is ranked only if it ends before its day closes, at midnight in UTC."),
  say("The deal of the day has no hints."),
];

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {TableScript} script
 */
export function showRules(game, entry, script) {
  const { clock } = game;
  const sections = {
    ...(game.daily && { [say("Deal of the day")]: DAILY }),
    ...differences(game, entry),
    ...script.explain(game),
    ...(!script.live && {
      [say("Time")]: clock
        ? [
            say("Each turn may take {time}.", { time: duration(clock.turn_seconds) }),
            ...extrasInFull(clock),
            WHEN_LATE[clock.on_timeout],
            game.vacations
              ? say("A vacation stops the clock.")
              : say("A vacation does not stop the clock."),
          ]
        : [say("There is no time limit.")],
    }),
    ...(script.apply && { [say("Controls")]: CONTROLS }),
  };
  openDialog(
    say("Rules: {rules}", { rules: rulesName(game, entry) }),
    game.seeded && el("p", { class: "note" }, aboutChosenDeal(game)),
    ...Object.entries(sections).flatMap(([title, points]) => [
      el("h3", {}, title),
      el("ul", {}, ...points.map((point) => el("li", {}, point))),
    ]),
  );
}
