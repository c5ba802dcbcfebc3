/** One pairing in a dialog: how it stands, its games, and an organiser's rulings on it. */

import { attempt } from "../clubs/acting.js";
import { api } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { formatted, isolated, say } from "../lib/language.js";
import { serverNow } from "../lib/server-time.js";
import { between, result, roundName } from "./pairing-words.js";
import { isMe } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

const OPEN_TO_RULINGS_MS = 7 * 86_400_000;

/**
 * @param {View} view
 * @param {Api["Pairing"]} pairing
 */
export function showPairing(view, pairing) {
  const { outcome, games } = pairing;
  const scores = outcome?.reason === "played" && {
    wins: outcome.wins.map(formatted).join("–"),
    points: outcome.game_points.map(formatted).join("–"),
  };
  openDialog(
    roundName(pairing, view.season),
    el("p", {}, el("b", {}, between(pairing))),
    el("p", {}, result(pairing)),
    scores && el("p", {}, say("Games: {wins}. Game points: {points}.", scores)),
    ...games.map((id, n) => gameLink(pairing, id, n + 1)),
    ...(mayRule(view, pairing) ? rulings(view.season, pairing) : []),
  );
}

/**
 * @param {Api["Pairing"]} pairing
 * @param {string} id
 * @param {number} number
 */
function gameLink({ current_game, set_aside, players }, id, number) {
  const href = `/games/${id}`;
  if (id === current_game) {
    const verb = players.some(isMe) ? say("Go to the table") : say("Watch");
    return el("a", { class: "button primary", href }, verb);
  }
  const label = set_aside.includes(id)
    ? say("Game {number}, set aside", { number })
    : say("Game {number}", { number });
  return el("a", { class: "button", href }, label);
}

/**
 * @param {View} view
 * @param {Api["Pairing"]} pairing
 */
function mayRule({ club, season: { status, finished_at } }, { players }) {
  const isLate = finished_at && serverNow() > Date.parse(finished_at) + OPEN_TO_RULINGS_MS;
  return club.role === "organiser" && status !== "cancelled" && !isLate && players.every(Boolean);
}

/**
 * @param {Api["Season"]} season
 * @param {Api["Pairing"]} pairing
 */
function rulings(season, pairing) {
  const path = /** @type {const} */ (`/seasons/${season.id}/pairings/${pairing.id}`);
  const players = season.standings.filter(({ number }) =>
    pairing.players.some((player) => player?.number === number),
  );
  const consequences = [
    say("Its games so far are set aside, and do not count."),
    say("Later pairings that depended on it are played again."),
    say("Every member sees that you did this."),
    say("Rulings are possible until 7 days after the season ends."),
  ];
  /** @type {(label: string, request: () => Promise<unknown>) => HTMLElement} */
  const button = (label, request) => {
    const onclick = async () => {
      if (await askFirst(label, between(pairing), say("Yes, rule so"), consequences))
        await attempt(request);
    };
    return el("button", { onclick }, label);
  };
  /** @param {string | null} winner */
  const award = (winner) => () => api("POST", `${path}/award`, { winner });
  const mayReplay = pairing.status !== "waiting" && !players.some(({ withdrawn }) => withdrawn);
  return [
    el("h3", {}, say("For organisers")),
    ...players.map(
      ({ player_id, name, withdrawn }) =>
        player_id &&
        !(withdrawn && pairing.stage === "knockout") &&
        button(say("Award it to {name}", { name: isolated(name) }), award(player_id)),
    ),
    pairing.stage === "round_robin" && button(say("Rule it a draw"), award(null)),
    mayReplay && button(say("Have it played again"), () => api("POST", `${path}/replay`)),
  ];
}
