/** The bar under the table: what is going on, and what can be done about it. */

import { api, insist, randomText, readExport, Refused } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { byId, el, redraw } from "../lib/dom.js";
import { beSomebody } from "../lib/forms.js";
import { waitingOnMe } from "../lib/my-games.js";
import { recall } from "../lib/storage.js";
import { settling } from "../lib/taps.js";
import { serverNow } from "../lib/server-time.js";
import { capitalized, listed, names, outcome, timeLeft } from "../lib/words.js";
import { showHint } from "./hint.js";
import { giveTime } from "./menu.js";
/** @import { Sitting } from "./sitting.js" */
/** @import { TableScript } from "./types.js" */
/** @import { Game } from "../lib/types.js" */

const RETRY_KEY = randomText(); // so that a second tap makes no second game

/**
 * @typedef {{label: string, does: string | (() => unknown), primary?: boolean}} Button
 * @typedef {object} Bar
 * @property {string} headline
 * @property {string} [detail]
 * @property {string} [mood]
 * @property {(Button | false | undefined)[]} [buttons]
 */

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 */
export function drawBar(sitting, script) {
  const {
    headline,
    detail = "",
    mood = "",
    buttons = [],
  } = {
    ...situation(sitting, script),
    ...trouble(sitting),
  };
  byId("bar").dataset.mood = mood;
  // Long names are cut short, but not the word that says what they did.
  const [, start, end] = headline.match(/^(.*?)( won)?$/s) ?? [];
  redraw(byId("headline"), headline, () => [el("span", {}, start), end]);
  byId("detail").textContent = detail;
  const offered = buttons.filter((button) => typeof button === "object");
  redraw(byId("buttons"), offered, () => offered.map((each) => settling(drawButton(each))));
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
 * @returns {Bar}
 */
function situation(sitting, script) {
  const { game } = sitting;
  const latest = sitting.connection.events.get(sitting.seq)?.text ?? "";
  const withTime = (/** @type {string} */ text) =>
    [text, timeLeft(game)].filter(Boolean).join(" · ");

  if (sitting.holding) {
    const buttons = [
      { label: "Call back", does: () => sitting.undo() },
      { label: "Done", does: () => sitting.release(), primary: true },
    ];
    return { headline: "Ending your turn", mood: "holding", buttons };
  }
  if (sitting.acting) {
    const { seat } = sitting.acting;
    const headline = seat === null ? "Meanwhile" : names(game, [seat]);
    return { headline, detail: latest, buttons: [{ label: "Skip", does: () => sitting.skip() }] };
  }
  if (game.result) {
    const bots = game.seats.every(({ bot, seat }) => bot || seat === game.you);
    const form = `/new?game=${game.game}${bots ? "&against=bot" : ""}`;
    const again = { label: "New game", does: form, primary: game.seats.length === 1 };
    const asked = sitting.connection.latest.rematch && !bots;
    const next = game.you !== null && {
      label: asked ? "Join rematch" : "Rematch",
      does: () => rematch(game),
      primary: true,
    };
    const retry = game.seats.length === 1 && { label: "Try again", does: () => sameDeal(game) };
    return {
      headline: outcome(game),
      detail: script.epilogue?.(game) ?? howItEnded(game, latest),
      mood: "over",
      buttons: retry ? [retry, again] : [nextGame(game.id) ?? again, next],
    };
  }
  if (sitting.myTurn) {
    const { headline = "Your turn", text, button } = script.prompt(game);
    const mayAsk = game.hints && game.to_move.length === 1; // not while cards are being dealt
    const buttons = [
      mayAsk && { label: "Hint", does: () => showHint(sitting, script) },
      game.can_undo && { label: "Undo", does: () => sitting.undo() },
      button && { label: button.label, does: () => sitting.move(button.move), primary: true },
    ];
    return { headline: withTime(headline), detail: text, mood: "mine", buttons };
  }
  if (sitting.sending) return { headline: "Sending…" };
  if (game.you !== null && game.left_seats.includes(game.you)) {
    return { headline: "You are out of this game", detail: latest, buttons: [nextGame(game.id)] };
  }
  const mayClaim = game.you !== null && game.late_seat !== null;
  const away = Date.parse(game.seats[game.to_move[0]]?.away_until ?? "") > serverNow();
  const linkAtRisk = document.body.dataset.guest !== undefined && !recall("link-kept");
  return {
    headline: game.to_move.length > 1 ? "Watching" : `Waiting for ${names(game, game.to_move)}`,
    detail: [away && "On vacation", timeLeft(game), latest].filter(Boolean).join(". "),
    buttons: mayClaim
      ? [
          { label: "Give time", does: () => giveTime(sitting, sitting.game) },
          { label: "Claim", does: () => claim(sitting), primary: true },
        ]
      : [nextGame(game.id) ?? (linkAtRisk && { label: "Keep my seat", does: "/account" })],
  };
}

/**
 * The last event's last sentence tells it. The winners are left out, since the headline has them.
 * @param {Game} game
 * @param {string} told
 */
function howItEnded({ result, seats }, told) {
  const winners = (result?.winners ?? []).map((seat) => seats[seat].name ?? "");
  const opening = `${listed(winners) || "Nobody"} ${winners.length > 1 ? "win" : "wins"} `;
  const start = told.lastIndexOf(opening);
  if (start < 0) return "";
  return capitalized(told.slice(winners.length ? start + opening.length : start));
}

/**
 * @param {Sitting} sitting
 * @returns {Partial<Bar>}
 */
function trouble({ connection, sending }) {
  if (connection.refused) {
    const buttons = [{ label: "Sign in", does: () => location.reload() }];
    return { headline: "You have been signed out", detail: "", mood: "offline", buttons };
  }
  if (connection.online || connection.latest.result) return {};
  const detail = sending ? "Your moves are kept, and will be sent." : "Nothing is lost.";
  return { headline: "Reconnecting…", detail, mood: "offline" };
}

/** @param {string} thisOne */
function nextGame(thisOne) {
  const next = waitingOnMe().find(({ id }) => id !== thisOne);
  return next && { label: "Next game", does: `/games/${next.id}`, primary: true };
}

/** @param {Game} game a finished solitaire, whose export has the seed of its deal */
async function sameDeal({ id, game, options }) {
  const { seed } = await readExport(`/games/${id}`);
  await beSomebody();
  const fresh = await insist(() => api("POST", "/games", { game, options, seed }, RETRY_KEY));
  location.assign(`/games/${fresh.id}`);
}

/** @param {Game} game */
async function rematch({ id }) {
  try {
    location.assign(`/games/${(await insist(() => api("POST", `/games/${id}/rematch`))).id}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    openDialog("No rematch", el("p", {}, error.message));
  }
}

/** @param {Sitting} sitting */
async function claim(sitting) {
  const late = names(sitting.game, sitting.game.to_move);
  const { seq } = sitting;
  const consequence = `${late} has run out of time, and will lose. Or you can simply wait.`;
  if (await askFirst("Claim?", consequence, "Yes, claim")) sitting.declare("claim", {}, seq);
}
