/** A knockout or a playoff, with a column for each round. */

import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { formatted, say } from "../lib/language.js";
import { showPairing } from "./pairing.js";
import { inFull, roundName } from "./pairing-words.js";
import { isMe, isUnplayed, pairingsOf } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

const ROUNDS_ON_A_PHONE = 3;
const ROUNDS_AS_A_PRINTED_TREE = 6;

/** @type {number | undefined} the round from which the reader has asked to see it */
let chosen;

/** @param {View} view */
export function drawBracket(view) {
  const { season } = view;
  const pairings = pairingsOf(season, "knockout");
  byId("bracket-part").hidden = !pairings.length;
  if (!pairings.length) return;
  const count = pairings[pairings.length - 1].round;
  const rounds = Array.from({ length: count }, (_, n) => n + 1);
  /** @param {number} round */
  const name = (round) => roundName({ stage: "knockout", round }, season);

  // In a whole tree of 256, the rounds that matter now would be screens apart.
  const latest = Math.max(count - ROUNDS_ON_A_PHONE + 1, 1);
  const from = chosen ?? Math.min(pairings.find(({ outcome }) => !outcome)?.round ?? count, latest);
  const select = /** @type {HTMLSelectElement} */ (byId("from-round"));
  draw(select, ...rounds.slice(0, latest).map((value) => el("option", { value }, name(value))));
  select.value = `${from}`;
  select.onchange = () => {
    chosen = Number(select.value);
    drawBracket(view);
    byId("bracket").scrollTo(0, 0);
  };
  byId("rounds-field").hidden = latest === 1;

  const columns = rounds.map((round) => {
    const boxes = pairings.filter((each) => each.round === round).map((each) => box(view, each));
    const column = { class: round < from && "earlier" };
    return el("div", column, el("h3", {}, name(round)), el("ol", {}, ...boxes));
  });
  const shape = count > ROUNDS_AS_A_PRINTED_TREE ? "bracket vast" : "bracket";
  draw(byId("bracket"), el("div", { class: shape }, ...columns));
  byId("bracket-part").style.setProperty("--players", `${2 ** count}`);
  byId("bracket-heading").textContent = season.playoff ? say("Playoff") : say("Bracket");
}

/**
 * @param {View} view
 * @param {Api["Pairing"]} pairing
 */
function box(view, pairing) {
  const onclick = () => showPairing(view, pairing);
  const kinds = [pairing.status, pairing.players.some(isMe) && "mine"].filter(Boolean).join(" ");
  const button = el(
    "button",
    { class: kinds, "aria-label": inFull(pairing), onclick },
    side(pairing, 0, view.season),
    side(pairing, 1, view.season),
  );
  return el("li", {}, button);
}

/**
 * @param {Api["Pairing"]} pairing
 * @param {number} n
 * @param {Api["Season"]} season
 */
function side(pairing, n, { until }) {
  const { players, outcome, status } = pairing;
  const player = players[n];
  if (!player) return el("span", {}, el("i", {}, outcome ? say("Bye") : "–"));
  const hasWon = outcome?.winner?.number === player.number;
  const score = until?.points ? outcome?.game_points : outcome?.wins;
  const mark =
    until && outcome?.reason === "played"
      ? formatted(score?.[n] ?? 0)
      : hasWon
        ? `✓${isUnplayed(pairing) ? "*" : ""}`
        : status === "active" && "▸";
  return el("span", { class: hasWon && "won" }, el("bdi", {}, player.name), mark);
}
