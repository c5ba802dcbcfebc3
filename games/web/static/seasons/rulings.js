/** What the organisers have done to a season since it began. */

import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { isolated, say } from "../lib/language.js";
import { when } from "../lib/words.js";
import { roundName, sides } from "./pairing-words.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["Season"]} season */
export function drawRulings(season) {
  const byItsId = new Map(season.pairings.map((each) => [each.id, each]));
  const lines = [];
  // A ruling can put other players into the later rounds of a bracket than were ruled on there.
  let sureUpTo = Infinity;
  for (const ruling of [...season.rulings].reverse()) {
    const pairing = byItsId.get(ruling.pairing ?? "");
    const depth = pairing?.stage === "knockout" ? pairing.round : 0;
    const about = [pairing && roundName(pairing, season), when(ruling.at)].filter(Boolean);
    const said = sentence(ruling, pairing && depth <= sureUpTo ? sides(pairing) : undefined);
    lines.push(el("li", {}, el("span", {}, said, el("small", {}, about.join(" · ")))));
    if (pairing) sureUpTo = Math.min(sureUpTo, depth);
  }
  draw(byId("rulings"), ...lines).parentElement?.toggleAttribute("hidden", !lines.length);
}

/**
 * @param {Api["Ruling"]} ruling
 * @param {{first: string, second: string}} [players]
 */
function sentence({ kind, by, player }, players) {
  const words = { by: isolated(by), name: isolated(player?.name ?? ""), ...players };
  if (kind === "entry") return say("{by} entered {name} as a latecomer.", words);
  if (kind === "withdrawal") return say("{by} withdrew {name} from the season.", words);
  if (kind === "replay") {
    return players
      ? say("{by} had {first} and {second} play again.", words)
      : say("{by} had a pairing played again.", words);
  }
  if (!player) return say("{by} ruled a draw between {first} and {second}.", words);
  return players
    ? say("{by} awarded the pairing of {first} and {second} to {name}.", words)
    : say("{by} awarded a pairing to {name}.", words);
}
