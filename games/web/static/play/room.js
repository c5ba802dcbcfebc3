/** Seat the player: join a game's board, the bar and the announcements to one sitting. */

import { byId, el, showTemplate } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say } from "../lib/language.js";
import { watchMyGames } from "../lib/my-games.js";
import { recall, remember } from "../lib/storage.js";
import { names } from "../lib/words.js";
import { showAim } from "./aim.js";
import { drawBanner } from "./banner.js";
import { drawBar, situation, trouble } from "./bar.js";
import { Chat } from "./chat.js";
import { company } from "./connection.js";
import { story } from "./story.js";
import { Hints } from "./hint.js";
import { interlude } from "./interlude.js";
import { showMenu } from "./menu.js";
import { celebrate } from "./motion.js";
import { HOLD_MS } from "./outbox.js";
import { Sitting } from "./sitting.js";
/** @import { CatalogEntry, Effect, Game } from "../lib/types.js" */
/** @import { TableScript } from "./types.js" */

const NOTICE_MS = 4000;
const LINES_SPOKEN = 30;
const STILL_SENDING = say("What you did before is still on its way.");

let noticeTimer = 0;

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {TableScript} script
 */
export async function openRoom(game, entry, script) {
  showTemplate("playing");
  const sitting = new Sitting(game, entry.title, script, show, complain);
  const board = script.layOut(byId("table"), game, {
    move: (move) => {
      notice("");
      sitting.move(move);
    },
    mayMove,
    notice,
    speak,
  });
  byId("table").inert = true; // its piles have no names until it is first drawn
  const hints = new Hints(sitting, script, show);
  const guide = await script.guide?.(game);
  const closeAim = showAim(game, guide ? undefined : script.aim?.(game));
  const chat = company(game).length ? new Chat(sitting.connection) : null;
  /** @type {number | undefined} the last event that was announced */
  let told;
  let wasHolding = false;
  /** @type {import("./score.js").Score | undefined} */
  let score;
  /** @type {Promise<unknown> | undefined} */
  let scoring;

  /** The first view of a running game needs no ending. If the network goes, a bare one will do. */
  function loadScore() {
    return (scoring ??= import("./score.js").then(
      ({ Score }) => (score = new Score(sitting, entry, show)),
      () => {},
    ));
  }

  /** @param {Effect[]} effects */
  function show(effects = []) {
    const hadFocus = byId("main").contains(document.activeElement);
    const pause = interlude(sitting.game, script, show);
    const extras = { paused: Boolean(pause), hinted: sitting.myTurn ? hints.step : undefined };
    byId("table").inert = false;
    board.draw(sitting.game, effects, sitting.myTurn && !pause, extras);
    drawBar({ ...(pause ?? situation(sitting, script, hints, score)), ...trouble(sitting) });
    score?.draw(Boolean(pause));
    if (sitting.connection.latest.seq > game.seq && !scoring) loadScore().then(() => show());
    if (sitting.game.result) closeAim();
    drawBanner(sitting);
    chat?.draw();
    explainNextGame();
    tell();
    draw(byId("side-story"), ...story(sitting));
    if (sitting.holding && !wasHolding) speak(say("Ending your turn. You can still call it back."));
    // Whoever plays by keyboard must not be left nowhere when a card or a button goes.
    const where = sitting.holding ? "#buttons button" : "#table .held, #table [data-source]";
    if (hadFocus && (document.activeElement === document.body || sitting.holding !== wasHolding)) {
      /** @type {HTMLElement | null} */ (document.querySelector(where))?.focus({
        preventScroll: true,
      });
    }
    wasHolding = sitting.holding;
    guide?.(sitting, Boolean(pause));
  }

  /** In the middle of a turn, the button could be taken for a way to give this game up. */
  function explainNextGame() {
    const isShown = sitting.myTurn && byId("buttons").querySelector('a[href^="/games/"]');
    if (!isShown || recall("next-game-explained")) return;
    remember("next-game-explained", true);
    notice(say("It is your turn in another game too. This one keeps if you go there."));
  }

  /** @param {string} why */
  function complain(why) {
    if (!sitting.game.result) notice(why);
  }

  function tell() {
    told = Math.min(told ?? sitting.seq, sitting.seq);
    for (
      let event;
      told < sitting.seq && (event = sitting.connection.events.get(told + 1));
      told++
    ) {
      if (event.text && (script.matters?.(sitting.game, event) ?? true)) speak(event.text);
      const news = event.data.effects.map((effect) => script.announce(sitting.game, effect, event));
      const ownHint = event.type === "hint" && event.seat === game.you;
      const last = event.data.effects.at(-1);
      if (last?.type === "ended")
        notice(""); // the ending tells it
      else if (!["move", "timer"].includes(event.type) && !ownHint) notice(event.text);
      else if (news.some(Boolean)) notice(news.filter(Boolean).join(" "));
      const winners = last?.type === "ended" || last?.type === "won" ? last.winners : [];
      if (game.you !== null && winners.includes(game.you)) celebrate();
    }
  }

  function mayMove() {
    const { to_move, result, you } = sitting.game;
    if (sitting.acting) sitting.skip();
    else if (result) return false;
    else if (!sitting.myTurn && sitting.sending && you === to_move[0]) notice(STILL_SENDING);
    else if (!sitting.myTurn && to_move.length && you !== to_move[0]) {
      const who = names(sitting.game, to_move);
      notice(
        to_move.length > 1
          ? say("It is {names}'s turn.", { names: who })
          : say("It is {name}'s turn.", { name: who }),
      );
    }
    return sitting.myTurn;
  }

  byId("bar").style.setProperty("--hold", `${HOLD_MS}ms`);
  if (game.match || game.result) await loadScore();
  await sitting.begin();
  byId("stage").scrollTo(0, byId("table").scrollHeight); // on a tiny screen, one's own cards first
  byId("show-menu").hidden = false;
  byId("show-menu").addEventListener("click", () => showMenu(sitting, entry, script));
  // Putting the phone away, or leaving the page, is as good as "Done".
  document.addEventListener("visibilitychange", () => sitting.release());
  addEventListener("pagehide", () => sitting.release());
  watchMyGames(show);
  setInterval(show, 1000); // for the time left
}

/** @param {string} text */
function notice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/** @param {string} text */
function speak(text) {
  const log = byId("spoken");
  log.append(el("p", {}, text));
  if (log.childElementCount > LINES_SPOKEN) log.firstElementChild?.remove();
}
