/** Spider in the browser. */

import { say, sayCount } from "../../lib/language.js";
import { cardName, SUIT_NAMES } from "../../play/cards.js";
import { Board } from "./board.js";
import { apply, foresee } from "./effects.js";
import { canBuild, finished, RUNS } from "./rules.js";
/** @import { TableScript } from "../../play/types.js" */
/** @import { Effect, Spider } from "./rules.js" */

/** @param {Spider} game */
function prompt({ view, assisted, hints }) {
  const headline = say("Score {score}", { score: view.score });
  const runs = { done: view.removed.length, all: RUNS };
  const aside =
    assisted || view.assisted
      ? say("{done} of {all} runs · assisted", runs)
      : say("{done} of {all} runs", runs);
  const whole = finished(view);
  const button = whole ? { label: say("Clear it"), move: `remove ${whole}` } : undefined;
  return { headline, aside, text: whole ? say("A run is complete.") : advice(view, hints), button };
}

/**
 * @param {Spider["view"]} view
 * @param {boolean} hints
 */
function advice(view, hints) {
  if (view.columns.some((cards) => !cards.length)) {
    return say("Any card can go in the gap. To move part of a run there, tap the run again.");
  }
  if (canBuild(view))
    return say("Tap a column, and then one that ends in the next rank up: a 6 goes on a 7.");
  if (view.stock_count)
    return say("No move gains much now. Tap Deal, for a new card on every column.");
  return hints
    ? say("No simple move gains anything. Try a hint, undo, or resign in the menu.")
    : say("No simple move gains anything. Look for a longer way, or resign in the menu.");
}

/** @param {Spider} game */
function epilogue({ view, assisted, result }) {
  const why = { blocked: say("No move is left."), resigned: say("You gave up.") }[
    result?.reason ?? ""
  ];
  const values = { done: view.removed.length, all: RUNS, score: view.score };
  const tally = assisted
    ? say("{done} of {all} runs. Score {score}, assisted.", values)
    : say("{done} of {all} runs. Score {score}.", values);
  return why ? `${why} ${tally}` : tally;
}

/** @param {Spider} game */
function explain({ options, daily }) {
  return {
    [say("The aim")]: [
      say("Build eight runs of one suit, each from king down to ace."),
      options.auto_remove
        ? say("A finished run leaves the table by itself.")
        : say("A finished run stays until you clear it."),
    ],
    [say("Moving")]: [
      say(
        "A card goes on one that is a rank higher, of any suit. Cards move together only if they are of one suit and in order.",
      ),
      say("Tap a column to pick up its run. As much of it as fits goes where you tap next."),
      say("Anything goes in an empty column. Tap a run again to hold one card fewer."),
      say("Tap Deal to put a new card onto every column. Empty columns must be filled first."),
      ...(options.deal_when === "no_move_left"
        ? [
            say(
              "You may deal only when no move is left. Moves that leave a gap, or take a card off the next rank up, do not count.",
            ),
          ]
        : []),
    ],
    [say("Score")]: [
      say("You start with 500. A move, a deal or an undo costs 1, and a run earns 100."),
      ...(daily
        ? [say("In the deal of the day, a move that showed you a card cannot be taken back.")]
        : [
            say(
              "Undo goes back as far as you like. Undoing a card that you have seen marks the game as assisted.",
            ),
            say("Once a game is over, you can try the same deal again."),
          ]),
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
  if (verb === "deal") return say("Deal a new card onto every column");
  if (verb === "remove") return say("Clear the finished run");
  const card = cardName(String(view.columns[source - 1].at(-count)));
  const onto = view.columns[target - 1].at(-1);
  if (!onto) {
    return count > 1
      ? sayCount(
          "Move the {card} and {count} more into the gap",
          "Move the {card} and {count} more into the gap",
          count - 1,
          { card },
        )
      : say("Move the {card} into the gap", { card });
  }
  const values = { card, other_card: cardName(onto) };
  return count > 1
    ? sayCount(
        "Move the {card} and {count} more onto the {other_card}",
        "Move the {card} and {count} more onto the {other_card}",
        count - 1,
        values,
      )
    : say("Move the {card} onto the {other_card}", values);
}

/** @type {TableScript<Spider, Effect>} */
export default {
  layOut: (root, game, hands) => new Board(root, game, hands),
  apply,
  foresee,
  announce: (_, { type, suit }) =>
    type === "removed" ? say("A run of {suit}!", { suit: SUIT_NAMES[suit] }) : undefined,
  prompt,
  inWords,
  epilogue,
  aim: () =>
    say(
      "Put each suit in order from king down to ace. Eight such runs win. Each move costs a point.",
    ),
  pointsAtHints: true,
  // A card that is still turning up has come from a move that the server has yet to answer.
  undoPeeks: ({ view }, effects) =>
    (effects?.some(({ type }) => type === "turned" || type === "dealt") ?? true) ||
    view.columns.some((cards) => cards.at(-1) === null),
  explain,
};
