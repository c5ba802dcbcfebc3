/** An invitation, and then the wait for the other seats to fill. */

import { api, randomText } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId, el, redraw, showTemplate } from "../lib/dom.js";
import { askName, beSomebody, onSubmit, shareable } from "../lib/forms.js";
import { follow } from "../lib/stream.js";
import { duration, rulesName } from "../lib/words.js";
import { SEEDED } from "./dialogs.js";
/** @import { CatalogEntry, Game, Seat } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {string} [code]
 * @returns {Promise<Game>} once it has begun, or been cancelled
 */
export function beforeTheDeal(game, entry, code) {
  const seated = game.you !== null && game.seats[game.you].joined;
  showTemplate(seated ? "waiting" : "invitation");
  const pace = game.clock ? `${duration(game.clock.turn_seconds)} for each turn` : "No time limit";
  const terms = `${rulesName(game, entry)}. ${pace}. ${game.seeded ? SEEDED : ""}`;
  byId("terms").textContent = terms;
  return seated ? wait(game) : invite(game, entry, code);
}

export function signInComesBack() {
  const next = encodeURIComponent(location.pathname + location.search);
  document.getElementById("sign-in")?.setAttribute("href", `/sign-in?next=${next}`);
}

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {string} [code]
 * @returns {Promise<Game>}
 */
function invite(game, entry, code) {
  byId("invited-by").textContent = `${game.seats[0].name} invites you to play ${entry.title}`;
  askName(true);
  signInComesBack();
  const [key, entropy] = [randomText(), randomText()];
  onSubmit("join", async (fields) => {
    await beSomebody(fields.name);
    const choices = { code, entropy, auto_pass: "auto_pass" in fields };
    await api("POST", `/games/${game.id}/join`, choices, key);
    location.replace(location.pathname); // without the code, and as whoever we now are
  });
  byId("decline").hidden = game.you === null;
  return new Promise((declined) =>
    byId("decline").addEventListener("click", () => declined(backOut(game))),
  );
}

/**
 * @param {Game} game
 * @returns {Promise<Game>}
 */
function wait(game) {
  const host = game.you === 0;
  byId("back-out").textContent = host ? "Cancel this game" : "Leave this game";
  onSubmit("withdraw", async () => {
    const consequence = host ? "Its invitations will stop working." : "You give up your seat.";
    if (!(await askFirst(host ? "Cancel this game?" : "Leave?", consequence, "Yes"))) return;
    await backOut(game);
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
function backOut(game) {
  return api("POST", `/games/${game.id}/resign`);
}

/** @param {Game} game */
function drawSeats({ seats, you }) {
  const links = seats.filter((seat) => seat.invite_url).length;
  const heading = ["Waiting for the others", "Send this link to a friend"][links];
  byId("waiting-for").textContent = heading ?? "Send each friend one of these links";
  const others = seats.filter(({ seat }) => seat !== you);
  redraw(byId("seats"), others, () =>
    others.map((seat) => el("li", {}, ...describe(seat, links > 1))),
  );
}

/**
 * @param {Seat} seat
 * @param {boolean} oneOfSeveral
 */
function describe({ seat, name, joined, invite_url }, oneOfSeveral) {
  const label = `The link for player ${seat + 1}`;
  if (invite_url) return [oneOfSeveral && el("strong", {}, label), shareable(invite_url, label)];
  return [
    name ? `${name} ${joined ? "is at the table" : "is invited"}.` : "A seat is still empty.",
  ];
}
