/** The bar beside the table: what is going on, and what can be done about it. */

import { askFirst } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say, sayAs } from "../lib/language.js";
import { awayUntil, timeLeft } from "../lib/pace.js";
import { recall } from "../lib/storage.js";
import { settling } from "../lib/taps.js";
import { names, outcome } from "../lib/words.js";
import { giveTime, resign } from "./menu.js";
import { nextGame } from "./next-game.js";
/** @import { Hints } from "./hint.js" */
/** @import { Score } from "./score.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Bar, Button, TableScript } from "./types.js" */

const LONG_HEADLINE = 26;

/** @param {Bar} bar */
export function drawBar({ headline, aside, detail = "", link, recap, mood = "", buttons = [] }) {
  byId("bar").dataset.mood = mood;
  draw(byId("headline"), headline).classList.toggle("long", headline.length > LONG_HEADLINE);
  draw(byId("aside"), aside);
  draw(byId("detail"), detail || recap, link && " ", link).classList.toggle("recap", !detail);
  draw(byId("buttons"), ...buttons.map((each) => each && settling(drawButton(each))));
}

/** @param {Button} button */
function drawButton({ label, does, primary = false }) {
  if (typeof does !== "string")
    return el("button", { class: primary && "primary", onclick: does }, label);
  return el("a", { class: `button${primary ? " primary" : ""}`, href: does }, label);
}

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 * @param {Hints} hints
 * @param {Score} [score] once it has loaded
 * @returns {Bar}
 */
export function situation(sitting, script, hints, score) {
  const { game, acting, connection } = sitting;
  const recap = connection.events.get(sitting.seq)?.text ?? "";
  if (sitting.holding) {
    const buttons = [
      { label: say("Call back"), does: () => sitting.undo() },
      { label: say("Done"), does: () => sitting.release(), primary: true },
    ];
    const detail = say("The wrong card? Call it back before it is sent.");
    return { headline: say("Ending your turn"), detail, mood: "holding", buttons };
  }
  if (game.result) return score?.ending(script) ?? { headline: outcome(game), mood: "over" };
  if (acting) {
    const { seat } = acting;
    const headline =
      seat === null ? say("Meanwhile") : seat === game.you ? say("You") : names(game, [seat]);
    return { headline, recap, buttons: [{ label: say("Skip"), does: () => sitting.skip() }] };
  }
  if (sitting.myTurn) return hints.bar ?? myTurn(sitting, script, hints);
  if (sitting.sending) return { headline: say("Sending…") };
  if (game.you !== null && game.left_seats.includes(game.you)) {
    return { headline: say("You are out of this game"), recap, buttons: [nextGame(game.id)] };
  }
  return waiting(sitting, recap);
}

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 * @param {Hints} hints
 * @returns {Bar}
 */
function myTurn(sitting, script, hints) {
  const { game } = sitting;
  const { headline = say("Your turn"), aside, text, mood = "mine", button } = script.prompt(game);
  const isMineAlone = game.to_move.length === 1; // and not while cards are being dealt
  // A bot answers at once, so the way to the next game cannot wait for its turn.
  const isBetweenTurns = isMineAlone && !button && (!game.can_undo || game.seats.length === 1);
  const next = isBetweenTurns && nextGame(game.id);
  const buttons = [
    game.hints && isMineAlone && { label: say("Hint"), does: () => hints.ask() },
    game.can_undo && { label: say("Undo"), does: () => undo(sitting, script) },
    next && { ...next, label: game.can_undo ? sayAs("to another game", "Switch") : next.label },
    script.undealt?.(game) && { label: say("Leave"), does: () => resign(sitting, script) },
    button && { label: button.label, does: () => sitting.move(button.move), primary: true },
  ];
  return { headline, aside: aside ?? timeLeft(game), detail: text, mood, buttons };
}

/**
 * @param {Sitting} sitting
 * @param {string} recap
 * @returns {Bar}
 */
function waiting(sitting, recap) {
  const { game } = sitting;
  const mayClaim = game.you !== null && game.late_seat !== null;
  const away = awayUntil(game, game.to_move[0]);
  const linkAtRisk =
    game.you !== null && document.body.dataset.guest !== undefined && !recall("link-kept");
  const next = nextGame(game.id);
  return {
    headline:
      game.to_move.length > 1
        ? say("Watching")
        : say("Waiting for {name}", { name: names(game, game.to_move) }),
    aside: [away && say("On vacation"), timeLeft(game)].filter(Boolean).join(" · "),
    recap,
    buttons: mayClaim
      ? [
          { label: say("Give time"), does: () => giveTime(sitting, sitting.game) },
          { label: say("Claim"), does: () => claim(sitting), primary: true },
        ]
      : [
          next
            ? { ...next, primary: true }
            : linkAtRisk && { label: say("Keep my seat"), does: "/account" },
        ],
  };
}

/**
 * @param {Sitting} sitting
 * @returns {Partial<Bar>}
 */
export function trouble({ connection, sending }) {
  if (connection.refused) {
    const buttons = [{ label: say("Sign in"), does: () => location.reload() }];
    return { headline: say("You have been signed out"), detail: "", mood: "offline", buttons };
  }
  if (connection.online || connection.latest.result) return {};
  const detail = sending ? say("Your moves are kept, and will be sent.") : say("Nothing is lost.");
  return { headline: say("Reconnecting…"), detail, mood: "offline" };
}

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 */
async function undo(sitting, script) {
  const { game } = sitting;
  const mayPeek = !game.assisted && !game.daily; // a try is offered no undo that peeks
  if (mayPeek && script.undoPeeks?.(game, await sitting.lastEffects())) {
    const consequence = say(
      "That move showed you a hidden card. If you take it back, the game will count as assisted, apart from the rest of your record.",
    );
    if (!(await askFirst(say("Undo?"), consequence, say("Yes, undo it")))) return;
  }
  if (sitting.myTurn && sitting.game.can_undo) sitting.undo();
}

/** @param {Sitting} sitting */
async function claim(sitting) {
  const name = names(sitting.game, sitting.game.to_move);
  const { seq } = sitting;
  const consequence = say("{name} has run out of time, and will lose. Or you can simply wait.", {
    name,
  });
  if (await askFirst(say("Claim?"), consequence, say("Yes, claim")))
    sitting.declare("claim", {}, seq);
}
