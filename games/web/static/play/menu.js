import { showFairness, showHashToNote } from "../history/fair-deal.js";
import { api, Refused, Unreachable } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { duration, nameOf, names, when } from "../lib/words.js";
import { autoPassSwitch } from "./auto-pass.js";
import { company } from "./connection.js";
import { story } from "./dialogs.js";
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
  const playing = you !== null && !result && !left_seats.includes(you);
  const rivals = seats.filter(({ seat }) => seat !== you && !left_seats.includes(seat));
  const mayDraw = playing && !live && rivals.length > 0 && !rivals.some(({ bot }) => bot);
  const mayPause = playing && clock && !paused && game.late_seat === null;
  const mayGive = playing && clock && to_move.length === 1 && to_move[0] !== you;
  const guest = document.body.dataset.guest !== undefined;
  const whose = to_move.every((seat) => seat === you)
    ? "Your deadline"
    : `The deadline for ${names(game, to_move)}`;
  /** @param {string} what */
  const offer = (what) => sitting.declare(what, {}, game.seq);
  const menu = openDialog(
    "This game",
    deadline && el("p", {}, `${whose} is ${when(deadline)}.`),
    seats.length > 1 && !live && item("Watch the last turn again", () => sitting.replay()),
    item("Latest moves", () =>
      openDialog("Latest moves", el("ol", { class: "story" }, ...story(sitting))),
    ),
    mayGive && item("Give more time", () => giveTime(sitting, game)),
    mayPause && !offers.pause.length && item("Ask for a pause", () => offer("pause")),
    mayDraw && !offers.draw.length && item("Offer a draw", () => offer("draw")),
    playing && auto_pass && autoPassSwitch(game),
    el("a", { class: "button", href: `/games/${id}/replay` }, "Replay and downloads"),
    item("Was this deal fair?", () =>
      result
        ? showFairness(id)
        : showHashToNote(sitting.connection.events.get(sitting.seq)?.hash ?? ""),
    ),
    guest && el("a", { class: "button", href: "/account" }, "Keep my seat"),
    company(game).length > 0 && item("Block a player", () => chooseWhomToBlock(game)),
    playing &&
      el(
        "button",
        { class: "danger", onclick: () => resign(sitting, script) },
        script.undealt?.(game) ? "Leave" : "Resign",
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
  const dialog = openDialog(`More time for ${names(game, game.to_move)}`, ...buttons);
}

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 */
export async function resign(sitting, script) {
  if (script.undealt?.(sitting.game)) {
    if (!(await askFirst("Leave?", "The game is called off, and counts for nobody.", "Yes, leave")))
      return;
    // Once the cards are dealt it would be a resignation, which `after` has the server refuse.
    if (script.undealt(sitting.game)) sitting.declare("resign", { after: sitting.seq });
    return;
  }
  const consequence = "You will lose this game. It cannot be taken back.";
  if (await askFirst("Resign?", consequence, "Yes, resign")) sitting.declare("resign");
}

/** @param {Game} game */
function chooseWhomToBlock(game) {
  const said = el(
    "p",
    { role: "status" },
    "You get no chat from them, and no new games. This game goes on.",
  );
  const buttons = company(game).map(({ seat }) => {
    const name = nameOf(game, seat);
    const onclick = async () => {
      try {
        await api("POST", "/me/blocks", { game: game.id, seat });
        said.textContent = `${name} is blocked. Your account page can undo it.`;
      } catch (error) {
        if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
        said.textContent = error.message;
      }
    };
    return el("button", { class: "danger", onclick }, `Block ${name}`);
  });
  openDialog("Block a player", said, ...buttons);
}
