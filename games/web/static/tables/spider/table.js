/** Spider in the browser. */

import { cardName, SUIT_NAMES } from "../../play/cards.js";
import { Board } from "./board.js";
import { apply, foresee } from "./effects.js";
import { canBuild, finished, RUNS } from "./rules.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spider } from "./rules.js" */

/** @param {Spider} game */
function prompt({ view, assisted }) {
  const headline = `Score ${view.score}`;
  const aside = `${view.removed.length} of ${RUNS} runs${assisted || view.assisted ? " · assisted" : ""}`;
  const whole = finished(view);
  const button = whole ? { label: "Clear it", move: `remove ${whole}` } : undefined;
  return { headline, aside, text: whole ? "A run is complete." : advice(view), button };
}

/** @param {Spider["view"]} view */
function advice(view) {
  if (view.columns.some((cards) => !cards.length)) {
    return "Any card can go in the gap. To move part of a run there, tap the run again.";
  }
  if (canBuild(view))
    return "Tap a column, and then one that ends in the next rank up: a 6 goes on a 7.";
  if (view.stock_count) return "No move gains much now. Tap Deal, for a new card on every column.";
  return "No simple move gains anything. Try a hint, undo, or resign in the menu.";
}

/** @param {Spider} game */
function epilogue({ view, assisted, result }) {
  const why =
    { blocked: "No move is left. ", resigned: "You gave up. " }[result?.reason ?? ""] ?? "";
  return `${why}${view.removed.length} of ${RUNS} runs. Score ${view.score}${assisted ? ", assisted" : ""}.`;
}

/** @param {Spider} game */
function explain({ options }) {
  return {
    "The aim": [
      "Build eight runs of one suit, each from king down to ace.",
      options.auto_remove
        ? "A finished run leaves the table by itself."
        : "A finished run stays until you clear it.",
    ],
    Moving: [
      "A card goes on one that is a rank higher, of any suit. Cards move together only if they are of one suit and in order.",
      "Tap a column to pick up its run. As much of it as fits goes where you tap next.",
      "Anything goes in an empty column. Tap a run again to hold one card fewer.",
      "Tap Deal to put a new card onto every column. Empty columns must be filled first.",
    ],
    Score: [
      "You start with 500. A move, a deal or an undo costs 1, and a run earns 100.",
      "Undo goes back as far as you like. Undoing a card that you have seen marks the game as assisted.",
      "Once a game is over, you can try the same deal again.",
    ],
  };
}

/**
 * @param {Spider} game
 * @param {string} move
 */
function inWords({ view }, move) {
  const [verb, ...words] = move.replaceAll(" c", " ").split(" ");
  const [source, target, count] = words.map(Number);
  if (verb === "deal") return "deal a new card onto every column";
  if (verb === "remove") return "clear the finished run";
  const card = cardName(String(view.columns[source - 1].at(-count)));
  const onto = view.columns[target - 1].at(-1);
  const place = onto ? `onto the ${cardName(onto)}` : "into the gap";
  return `move the ${card}${count > 1 ? ` and ${count - 1} more` : ""} ${place}`;
}

/** @type {TableScript<Spider, Effect>} */
export default {
  layOut: (root, game, hands) => new Board(root, game, hands),
  apply,
  foresee,
  announce: (_, { type, suit }) =>
    type === "removed" ? `A run of ${SUIT_NAMES[suit]}!` : undefined,
  prompt,
  inWords,
  epilogue,
  aim: () =>
    "Put each suit in order from king down to ace. Eight such runs win. Each move costs a point.",
  pointsAtHints: true,
  // A card that is still turning up has come from a move that the server has yet to answer.
  undoPeeks: ({ view }, effects) =>
    (effects?.some(({ type }) => type === "turned" || type === "dealt") ?? true) ||
    view.columns.some((cards) => cards.at(-1) === null),
  explain,
};
