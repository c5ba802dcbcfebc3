import { api, Refused, Unreachable } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { settling } from "../lib/taps.js";
import { capitalized } from "../lib/words.js";
/** @import { Game } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { TableScript } from "./types.js" */

const OUTDATED = "The game has moved on since that hint, so it was not played.";

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 */
export async function showHint(sitting, script) {
  const consequence = "The game will count as assisted, apart from the rest of your record.";
  const { id, assisted } = sitting.connection.latest;
  if (!assisted && !(await askFirst("Take a hint?", consequence, "Yes, show me"))) return;
  const reason = el("p", { role: "status" }, "Thinking…");
  const steps = el("div");
  const dialog = openDialog("A hint", reason, steps);
  await sitting.sent();
  try {
    const hint = await api("GET", `/games/${id}/hint`);
    reason.textContent = hint.reason;
    if (!hint.moves.length) return;
    const onclick = () => {
      dialog.close();
      if (sitting.movedSince(hint.seq)) return void openDialog("A hint", el("p", {}, OUTDATED));
      for (const move of hint.moves) if (sitting.myTurn) sitting.move(move);
    };
    fill(steps, drawSteps(hint.moves, sitting.game, script));
    steps.before(settling(el("button", { class: "primary", onclick }, "Play it for me")));
  } catch (error) {
    if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
    reason.textContent = error.message;
  }
}

/**
 * @param {string[]} moves
 * @param {Game} game as it stands before them
 * @param {TableScript} script
 */
export function drawSteps(moves, game, script) {
  const steps = inWords(moves, game, script).map((step) => el("li", {}, capitalized(step)));
  return el("ol", { class: "steps" }, ...steps);
}

/**
 * Each move is told at its own position, so that it can name the card that it takes.
 * @param {string[]} moves
 * @param {Game} game
 * @param {TableScript} script
 */
export function inWords(moves, game, script) {
  return moves.map((move) => {
    const words = script.inWords?.(game, move) ?? move;
    if (script.apply) game = script.foresee(game, move).effects.reduce(script.apply, game);
    return words;
  });
}
