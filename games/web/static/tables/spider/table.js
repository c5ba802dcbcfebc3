/** Spider in the browser. */

import { cardName, SUIT_NAMES } from "../../play/cards.js";
import { Board } from "./board.js";
import { apply, foresee } from "./effects.js";
import { finished, RUNS } from "./rules.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spider } from "./rules.js" */

/** @param {Spider["view"]} view */
function score(view) {
  return `Score ${view.score}${view.assisted ? " · assisted" : ""}`;
}

/** @param {Spider} game */
function prompt({ view }) {
  const headline = score(view);
  const whole = finished(view);
  if (whole) {
    const button = { label: `Clear column ${whole.slice(1)}`, move: `remove ${whole}` };
    return { headline, text: "A run is complete.", button };
  }
  if (view.columns.some((cards) => !cards.length)) {
    return { headline, text: "To put part of a run in a gap, tap it again first." };
  }
  const onward = view.stock_count
    ? "Tap the stock to deal."
    : "Stuck? Undo, or resign and try again.";
  return { headline, text: `${view.removed.length} of ${RUNS} runs. ${onward}` };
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
      "Tap the stock to deal a card onto every column. Empty columns must be filled first.",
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
  if (verb === "deal") return "deal from the stock";
  if (verb === "remove") return `clear the run in column ${source}`;
  const card = cardName(String(view.columns[source - 1].at(-count)));
  const onto = view.columns[target - 1].at(-1);
  const place = onto ? `onto the ${cardName(onto)} in column ${target}` : `into column ${target}`;
  return `move the ${card}${count > 1 ? ` and ${count - 1} more` : ""} from column ${source} ${place}`;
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
  epilogue: ({ view }) => score(view),
  explain,
};
