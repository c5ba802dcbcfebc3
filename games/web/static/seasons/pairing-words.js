/** A pairing in words. */

import { isolated, say } from "../lib/language.js";
/** @import { Api } from "../lib/types.js" */

/**
 * @param {Pick<Api["Pairing"], "stage" | "round">} pairing
 * @param {Api["Season"]} season
 */
export function roundName({ stage, round }, { pairings }) {
  if (stage === "round_robin") return say("Round {number}", { number: round });
  const toGo = pairings[pairings.length - 1].round - round;
  const named = [say("Final"), say("Semi-finals"), say("Quarter-finals")];
  return named[toGo] ?? say("Last {number}", { number: 2 ** (toGo + 1) });
}

/** @param {Api["Pairing"]} pairing */
export function sides({ players, outcome }) {
  const nobody = outcome?.reason === "bye" ? say("Bye") : say("Not yet known");
  const [first, second] = players.map((player) => (player ? isolated(player.name) : nobody));
  return { first, second };
}

/** @param {Api["Pairing"]} pairing */
export function between(pairing) {
  return say("{first} against {second}", sides(pairing));
}

/** @param {Api["Pairing"]} pairing */
export function result({ status, outcome }) {
  if (!outcome) return status === "active" ? say("Under way") : say("Not begun");
  if (outcome.reason === "bye") return say("Bye");
  if (!outcome.winner) return outcome.reason === "awarded" ? say("Ruled a draw") : say("A draw");
  const name = isolated(outcome.winner.name);
  if (outcome.reason === "awarded") return say("Awarded to {name}", { name });
  if (outcome.reason === "forfeit") return say("{name} won by forfeit", { name });
  if (outcome.reason === "lot") return say("{name} won by lot", { name });
  return say("{name} won", { name });
}

/** @param {Api["Pairing"]} pairing */
export function inFull(pairing) {
  return `${between(pairing)} · ${result(pairing)}`;
}
