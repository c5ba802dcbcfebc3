/** An invitation, and then the wait for the other seats to fill. */

import { api, insist, randomText, read, Refused } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { differences } from "../lib/differences.js";
import { byId, el, showTemplate } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { onSubmit } from "../lib/forms.js";
import { say, sayCount } from "../lib/language.js";
import { invitation } from "../lib/match-words.js";
import { pace } from "../lib/pace.js";
import { addDevice, pushObstacle, subscribe } from "../lib/push.js";
import { gameLink } from "../lib/sharing.js";
import { askName, beSomebody, keepDestination, noteTimeZone } from "../lib/somebody.js";
import { follow } from "../lib/stream.js";
import { watchCode } from "../lib/watching.js";
import { aboutChosenDeal, names, rulesName } from "../lib/words.js";
import { offerAutoPass } from "./auto-pass.js";
/** @import { Api, CatalogEntry, Game, Seat } from "../lib/types.js" */

const LIVE = say("It is played live, all at once.");
const SEAT_GONE = ["not_found", "no_free_seat", "game_over"];

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {string} [code]
 * @returns {Promise<Game>} once it has begun, or been cancelled
 */
export async function beforeTheDeal(game, entry, code) {
  const query = code ? `code=${code}` : "";
  const match = game.match && !watchCode && (await read(`/matches/${game.match}?${query}`));
  const seated = game.you !== null && game.seats[game.you].joined;
  showTemplate(seated ? "waiting" : "invitation");
  const asides = [game.hints && say("Hints are allowed."), game.seeded && aboutChosenDeal(game)];
  asides.push(game.rated && say("This game is rated."));
  asides.push(game.club !== null && say("Members of the club can watch this game."));
  const terms = entry.live
    ? LIVE
    : `${rulesName(game, entry)}. ${pace(game.clock, game.vacations)}.`;
  byId("terms").textContent = [entry.summary, terms, ...asides].filter(Boolean).join(" ");
  if (match) byId("terms").before(el("p", { id: "match" }, el("b", {}, invitation(match, game))));
  for (const [heading, lines] of Object.entries(differences(game, entry))) {
    const list = el("ul", {}, ...lines.map((line) => el("li", {}, line)));
    byId("terms").after(el("div", { id: "differences" }, el("strong", {}, heading), list));
  }
  for (const part of document.querySelectorAll(entry.live ? ".by-turns" : ".live")) part.remove();
  return seated ? wait(game) : invite(game, entry, code);
}

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {string} [code]
 * @returns {Promise<Game>}
 */
function invite(game, entry, code) {
  byId("invited-by").textContent = say("{name} invites you to play {game}", {
    name: names(game, [0]),
    game: entry.title,
  });
  askName(true);
  offerAutoPass(entry);
  keepDestination();
  const [key, entropy] = [randomText(), randomText()];
  /** @type {PushSubscription | undefined} */
  let pushTo;
  const form = onSubmit("join", async (fields) => {
    await beSomebody(fields.name, code);
    if (fields.email) await api("PATCH", "/me", { email: fields.email });
    if (pushTo) await addDevice(pushTo);
    if (fields.email || pushTo) await noteTimeZone();
    /** @type {Api["Join"]} */
    const choices = { code, entropy, auto_pass: "auto_pass" in fields };
    try {
      await api("POST", `/games/${game.id}/join`, choices, key);
    } catch (error) {
      if (error instanceof Refused && SEAT_GONE.includes(error.code))
        return void showTemplate("seat-gone");
      throw error;
    }
    if (fields.email) {
      const step = say("To get mail, open the link that is on its way to {email}.", {
        email: fields.email,
      });
      const dialog = openDialog(say("One more step"), el("p", {}, step));
      await new Promise((closed) => dialog.addEventListener("close", closed));
    }
    location.replace(location.pathname); // without the code, and as whoever we now are
  });
  offerPush(form, (made) => (pushTo = made));

  byId("decline").hidden = byId("block").hidden = game.you === null;
  return new Promise((declined) => {
    /** @param {Promise<unknown>} request however it ends, the game is shown as it then stands */
    const after = (request) => request.catch(() => {}).then(() => read(`/games/${game.id}`));
    byId("decline").addEventListener("click", () =>
      declined(after(insist(() => api("POST", `/games/${game.id}/decline`)))),
    );
    byId("block").addEventListener("click", () =>
      declined(after(insist(() => api("POST", "/me/blocks", { game: game.id, seat: 0 })))),
    );
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {(made: PushSubscription | undefined) => void} chosen
 */
function offerPush(form, chosen) {
  const box = /** @type {HTMLInputElement | null} */ (form.querySelector("#by-push"));
  if (!box || pushObstacle()) return;
  byId("push-field").hidden = false;
  box.addEventListener("change", async () => {
    const submit = /** @type {HTMLButtonElement} */ (form.querySelector(".primary"));
    submit.disabled = true; // until the browser has answered
    try {
      chosen(box.checked ? await subscribe() : undefined);
    } catch (error) {
      box.checked = false;
      form.querySelector(".error")?.replaceChildren(/** @type {Error} */ (error).message);
    }
    submit.disabled = false;
  });
}

/**
 * @param {Game} game
 * @returns {Promise<Game>}
 */
function wait(game) {
  const host = game.you === 0;
  byId("back-out").textContent = host ? say("Cancel this game") : say("Leave this game");
  onSubmit("withdraw", async () => {
    const consequence = host
      ? say("Its invitations will stop working.")
      : say("You give up your seat.");
    if (!(await askFirst(host ? say("Cancel this game?") : say("Leave?"), consequence, say("Yes"))))
      return;
    // If the cards have been dealt meanwhile, either is refused.
    if (host) await api("POST", `/games/${game.id}/cancel`);
    else await api("POST", `/games/${game.id}/resign`, { after: 0 });
    location.assign("/");
  });
  drawSeats(game);
  return new Promise((begun) => {
    const stop = follow(
      () => `/games/${game.id}/stream?game=true`,
      (kind, now) => {
        if (kind !== "game") return;
        if (now.status === "waiting") return drawSeats(now);
        stop();
        document.querySelector("dialog")?.close(); // backing out now would be resigning
        begun(now);
      },
    );
  });
}

/** @param {Game} game */
function drawSeats(game) {
  const { seats, you } = game;
  const links = seats.filter((seat) => seat.invite_url).length;
  const heading = [say("Waiting for the others"), say("Send this link to a friend")][links];
  byId("waiting-for").textContent = heading ?? say("Send each friend one of these links");
  const others = seats.filter(({ seat }) => seat !== you);
  const open = others.filter(({ invite }) => invite === "anyone").length;
  const lines = others
    .filter(({ invite }) => invite !== "anyone")
    .map((seat) => describe(game, seat, links > 1));
  if (open) {
    lines.push([
      sayCount(
        "A seat is open to anyone, in the list of open games.",
        "{count} seats are open to anyone, in the list of open games.",
        open,
      ),
    ]);
  }
  draw(byId("seats"), ...lines.map((line) => el("li", {}, ...line)));
}

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {boolean} oneOfSeveral
 */
function describe(game, seat, oneOfSeveral) {
  const { joined, invite_url } = seat;
  const name = seat.name && names(game, [seat.seat]);
  const label = say("The link for player {number}", { number: seat.seat + 1 });
  if (invite_url) return [oneOfSeveral && el("strong", {}, label), gameLink(invite_url, label)];
  if (!name) return [say("A seat is still empty.")];
  return [
    joined
      ? say("{name} has joined.", { name })
      : say("{name} is invited, and has not answered yet.", { name }),
  ];
}
