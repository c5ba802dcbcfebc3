/** The strip above the table, for offers, pauses, rests, vacations, links, clubs and restored backups. */

import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say } from "../lib/language.js";
import { awayUntil, restsUntil } from "../lib/pace.js";
import { recall, remember } from "../lib/storage.js";
import { settling } from "../lib/taps.js";
import { watchCode } from "../lib/watching.js";
import { duration, names, when } from "../lib/words.js";
import { share } from "./menu.js";
/** @import { Sitting } from "./sitting.js" */
/** @import { Details, Game } from "../lib/types.js" */

/** @typedef {{text: string, buttons: [label: string, action: string | (() => void), body?: Details][]}} Line */

/** @param {Sitting} sitting */
export function drawBanner(sitting) {
  const { latest } = sitting.connection;
  const shown = [
    ...wentBack(latest),
    ...lines(latest),
    ...shared(sitting),
    ...watched(latest),
    ...ownLink(),
  ];
  byId("banner").hidden = !shown.length;
  draw(
    byId("banner"),
    ...shown.map(({ text, buttons }) =>
      settling(
        el(
          "div",
          { "data-says": text }, // so that a new offer is a new line, which settles anew
          el("p", {}, text),
          ...buttons.map(([label, action, body]) =>
            el(
              "button",
              {
                onclick: () => {
                  if (typeof action !== "string") action();
                  else if (!sitting.sending) sitting.declare(action, body);
                  drawBanner(sitting);
                },
              },
              label,
            ),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {Game} game
 * @returns {Line[]}
 */
function lines(game) {
  const { you, offers, paused, seconds_left, left_seats } = game;
  /** @type {Line[]} */
  const found = standstill(game).map((text) => ({ text, buttons: [] }));
  if (you === null || left_seats.includes(you)) return found;
  if (game.daily && !game.sealed_until && !game.result) {
    found.push({ text: say("Its day has closed, so this try no longer counts."), buttons: [] });
  }
  if (paused) {
    found.push({
      text: say("Paused, with {time} left.", { time: duration(seconds_left ?? 0) }),
      buttons: [[say("Resume"), "resume"]],
    });
  }
  for (const [what, agreed] of Object.entries(offers)) {
    const no = { agree: false };
    if (agreed.includes(you)) {
      const text =
        what === "draw" ? say("You have offered a draw.") : say("You have offered a pause.");
      found.push({ text, buttons: [[say("Take back"), what, no]] });
    } else if (agreed.length) {
      found.push({
        text: wish(game, what, agreed),
        buttons: [
          [say("Accept"), what],
          [say("Decline"), what, no],
        ],
      });
    }
  }
  return found;
}

/**
 * Say why the clock is not running, unless the game is paused.
 * @param {Game} game
 */
function standstill(game) {
  const back =
    game.you !== null && !game.left_seats.includes(game.you) && awayUntil(game, game.you);
  if (back)
    return [say("You are on vacation: your clock waits until {date}.", { date: when(back) })];
  const end = !game.paused && game.late_seat === null && restsUntil(game);
  return end ? [say("The clock is resting until {date}.", { date: when(end) })] : [];
}

/**
 * @param {Game} game
 * @param {string} what
 * @param {number[]} seats
 */
function wish(game, what, seats) {
  const who = names(game, seats);
  if (seats.length > 1) {
    return what === "draw"
      ? say("{names} would like a draw.", { names: who })
      : say("{names} would like a pause.", { names: who });
  }
  return what === "draw"
    ? say("{name} would like a draw.", { name: who })
    : say("{name} would like a pause.", { name: who });
}

/**
 * @param {Game} game
 * @returns {Line[]}
 */
function wentBack({ id, you, result, went_back }) {
  const name = `went-back:${id}`;
  if (!went_back || result || you === null || recall(name) === went_back.at) return [];
  const text = say(
    "The site was restored on {date}, so this game went back to a backup. Its latest moves may be lost.",
    { date: when(went_back.at) },
  );
  return [{ text, buttons: [[say("OK"), () => remember(name, went_back.at)]] }];
}

/**
 * It comes back when the game has ended, since a link may then show more.
 * @param {Sitting} sitting
 * @returns {Line[]}
 */
function shared(sitting) {
  const { id, you, shared, status } = sitting.connection.latest;
  const name = `shared:${id}`;
  if (you === null) return [];
  if (!shared) remember(name, null);
  if (!shared || recall(name) === status) return [];
  return [
    {
      text: say("This game is shared by a link."),
      buttons: [
        [say("Links"), () => share(sitting)],
        [say("OK"), () => remember(name, status)],
      ],
    },
  ];
}

/**
 * A player is told once for a whole season.
 * @param {Game} game
 * @returns {Line[]}
 */
function watched({ id, you, club, season, result }) {
  if (!club || result || watchCode) return [];
  if (you === null) return [{ text: say("You are watching this game."), buttons: [] }];
  const name = `watched:${season ?? id}`;
  if (recall(name)) return [];
  const text = say("Members of the club can watch this game.");
  return [{ text, buttons: [[say("OK"), () => remember(name, true)]] }];
}

/**
 * A player who follows a link to her own game gets no cards there either.
 * @returns {Line[]}
 */
function ownLink() {
  if (byId("banner").dataset.ownLink === undefined) return [];
  const text = say("This is what a spectator sees.");
  return [{ text, buttons: [[say("Go to my seat"), () => location.assign(location.pathname)]] }];
}
