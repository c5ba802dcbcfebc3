import { api, Refused, Unreachable } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { showDisplaySettings } from "../lib/display.js";
import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { pace } from "../lib/pace.js";
import { byLink, isSealed, seasonPage, watchCode } from "../lib/watching.js";
import { duration, nameOf, names, when } from "../lib/words.js";
import { autoPassSwitch } from "./auto-pass.js";
import { company } from "./connection.js";
import { story } from "./story.js";
/** @import { CatalogEntry, Game } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { TableScript } from "./types.js" */

const GIFTS = [3600, 86_400, 3 * 86_400, 7 * 86_400];

/**
 * @param {Sitting} sitting
 * @param {CatalogEntry} entry
 * @param {TableScript} script
 */
export function showMenu(sitting, { live, auto_pass }, script) {
  const game = sitting.connection.latest;
  const { id, you, result, seats, left_seats, clock, deadline, paused, offers, to_move } = game;
  const { match } = game;
  const season = seasonPage(game);
  const playing = you !== null && !result && !left_seats.includes(you);
  const rivals = seats.filter(({ seat }) => seat !== you && !left_seats.includes(seat));
  const mayDraw = playing && !live && rivals.length > 0 && !rivals.some(({ bot }) => bot);
  const mayPause = playing && clock && !game.season && !paused && game.late_seat === null;
  const mayGive = playing && clock && to_move.length === 1 && to_move[0] !== you;
  const guest = document.body.dataset.guest !== undefined;
  /** @param {string} what */
  const offer = (what) => sitting.declare(what, {}, game.seq);
  const menu = openDialog(
    say("This game"),
    deadline && el("p", {}, whoseDeadline(game, when(deadline))),
    clock &&
      !result &&
      el("ul", { class: "clock-terms" }, ...times(game).map((line) => el("li", {}, line))),
    seats.length > 1 && !live && item(say("Watch the last turn again"), () => sitting.replay()),
    item(say("Latest moves"), () =>
      openDialog(say("Latest moves"), el("ol", { class: "story" }, ...story(sitting))),
    ),
    match &&
      !watchCode &&
      item(say("The match"), async () => (await import("./match-dialogs.js")).showMatch(match, id)),
    season && el("a", { class: "button", href: season }, say("Go to the season")),
    mayGive && item(say("Give more time"), () => giveTime(sitting, game)),
    mayPause && !offers.pause.length && item(say("Ask for a pause"), () => offer("pause")),
    mayDraw && !offers.draw.length && item(say("Offer a draw"), () => offer("draw")),
    playing && auto_pass && autoPassSwitch(game),
    you !== null && item(say("My note"), async () => (await import("./note.js")).showNote(game)),
    you !== null &&
      !isSealed(game) &&
      item(game.shared ? say("Shared by a link") : say("Share this game"), () => share(sitting)),
    el(
      "a",
      { class: "button", href: byLink(`/games/${id}/replay`) },
      watchCode ? say("Replay") : say("Replay and downloads"),
    ),
    !watchCode &&
      item(say("Was this deal fair?"), async () => {
        // It is large and seldom wanted, so the table loads without it.
        const { showFairness, showHashToNote, showSeal } = await import("../history/fair-deal.js");
        if (isSealed(game)) showSeal(game);
        else if (result) await showFairness(id);
        else showHashToNote(sitting.connection.events.get(sitting.seq)?.hash ?? "");
      }),
    item(say("Language and display"), () => showDisplaySettings()),
    guest && you !== null && el("a", { class: "button", href: "/account" }, say("Keep my seat")),
    company(game).length > 0 && item(say("Block a player"), () => chooseWhomToBlock(game)),
    playing &&
      el(
        "button",
        { class: "danger", onclick: () => resign(sitting, script) },
        script.undealt?.(game) ? say("Leave") : say("Resign"),
      ),
  );

  /**
   * @param {string} label
   * @param {() => unknown} does
   */
  function item(label, does) {
    const onclick = () => {
      menu.close();
      does();
    };
    return el("button", { onclick }, label);
  }
}

/** @param {Sitting} sitting */
export async function share({ connection }) {
  const { showLinks } = await import("./links.js");
  await showLinks(connection.latest, { changed: () => connection.refresh() });
}

/**
 * @param {Game} game
 * @param {string} date
 */
function whoseDeadline(game, date) {
  return game.to_move.every((seat) => seat === game.you)
    ? say("Your deadline is {date}.", { date })
    : say("The deadline for {names} is {date}.", { names: names(game, game.to_move), date });
}

/**
 * Give the pace, and each seat's spare time and booked vacations.
 * @param {Game} game
 */
function times(game) {
  const lines = [pace(game.clock, game.vacations)];
  for (const { seat, bot, spare_seconds, booked = [] } of game.seats) {
    if (bot || game.left_seats.includes(seat)) continue;
    const [own, name] = [seat === game.you, nameOf(game, seat)];
    if (spare_seconds !== undefined) {
      const time = duration(spare_seconds);
      lines.push(
        own
          ? say("Your spare time: {time}", { time })
          : say("Spare time of {name}: {time}", { name, time }),
      );
    }
    for (const { from, until } of booked) {
      const [start, end] = [when(from), when(until)];
      lines.push(
        own
          ? say("You will be away from {start} to {end}", { start, end })
          : say("{name} will be away from {start} to {end}", { name, start, end }),
      );
    }
  }
  return lines;
}

/**
 * @param {Sitting} sitting
 * @param {Game} game as the player was shown it
 */
export function giveTime(sitting, game) {
  const buttons = GIFTS.map((seconds) => {
    const onclick = () => {
      dialog.close();
      sitting.declare("extend", { seconds }, game.seq);
    };
    return el("button", { onclick }, duration(seconds));
  });
  const title = say("More time for {name}", { name: names(game, game.to_move) });
  const dialog = openDialog(title, ...buttons);
}

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 */
export async function resign(sitting, script) {
  if (script.undealt?.(sitting.game)) {
    const consequence = say("The game is called off, and counts for nobody.");
    if (!(await askFirst(say("Leave?"), consequence, say("Yes, leave")))) return;
    // Once the cards are dealt it would be a resignation, which `after` has the server refuse.
    if (script.undealt(sitting.game)) sitting.declare("resign", { after: sitting.seq });
    return;
  }
  const consequence = isSealed(sitting.game)
    ? say("This is your one try at today's deal. It cannot be taken back.")
    : say("You will lose this game. It cannot be taken back.");
  if (await askFirst(say("Resign?"), consequence, say("Yes, resign"))) sitting.declare("resign");
}

/** @param {Game} game */
function chooseWhomToBlock(game) {
  const said = el(
    "p",
    { role: "status" },
    say("You get no chat from them, and no new games. This game goes on."),
  );
  const buttons = company(game).map(({ seat }) => {
    const name = nameOf(game, seat);
    const onclick = async () => {
      try {
        await api("POST", "/me/blocks", { game: game.id, seat });
        said.textContent = say("{name} is blocked. Your account page can undo it.", { name });
      } catch (error) {
        if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
        said.textContent = error.message;
      }
    };
    return el("button", { class: "danger", onclick }, say("Block {name}", { name }));
  });
  openDialog(say("Block a player"), said, ...buttons);
}
