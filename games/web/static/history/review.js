/** The turns in which a pay-off card was within reach, and was left. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { say, sayCount, withElements } from "../lib/language.js";
import { nameOf } from "../lib/words.js";
import { drawSteps, inWords } from "../play/hint.js";
/** @import { Api, Game, Position } from "../lib/types.js" */
/** @import { TableScript } from "../play/types.js" */

/** @typedef {Api["Miss"]} Miss */

export class Review {
  /**
   * @param {Game} game
   * @param {Position[]} positions
   * @param {Miss[]} misses
   * @param {TableScript} script
   */
  constructor(game, positions, misses, script) {
    this.game = game;
    this.positions = positions;
    this.misses = misses;
    this.script = script;
  }

  /**
   * @param {(seq: number) => void} go
   * @param {HTMLElement} [luck] what the analysis says, if the game has one
   */
  show(go, luck) {
    const { seats, you } = this.game;
    const counts = seats.map(({ seat }) => {
      const own = this.misses.filter((miss) => miss.seat === seat).length;
      return el("p", {}, ...this.#named(tally(own, seat === you), seat));
    });
    const lines = this.misses.flatMap((miss) => {
      const onclick = () => {
        dialog.close();
        go(miss.seq);
      };
      const { turn } = miss;
      const heading =
        miss.seat === you
          ? say("Turn {turn}: You", { turn })
          : say("Turn {turn}: {name}", { turn });
      return [
        el("h3", {}, ...this.#named(heading, miss.seat)),
        el("p", {}, miss.reason),
        drawSteps(miss.moves, this.#seenAt(miss), this.script),
        el("button", { onclick }, say("Show turn {turn}", { turn })),
      ];
    });
    const title = say("Pay-off cards that were left");
    const about = el(
      "p",
      {},
      say("In these turns the cards in view led to the pay-off card. It can be wiser to wait."),
    );
    const misses = el("div", { class: "misses" }, about, ...counts, ...lines);
    // The analysis judges whether waiting cost anything, so beside it these take second place.
    const dialog = luck
      ? openDialog(say("Review"), luck, el("details", {}, el("summary", {}, title), misses))
      : openDialog(say("Review"), el("h3", {}, title), misses);
  }

  /**
   * Say what could have been done at a position, if anything was missed there.
   * @param {number} seq
   */
  tell(seq) {
    const miss = this.misses.find((each) => each.seq === seq);
    const steps = miss && inWords(miss.moves, this.#seenAt(miss), this.script);
    return steps && say("Within reach: {moves}.", { moves: steps.join("; ") });
  }

  /**
   * @param {string} sentence
   * @param {number} seat
   */
  #named(sentence, seat) {
    return withElements(sentence, { name: el("bdi", {}, nameOf(this.game, seat)) });
  }

  /** @param {Miss} miss */
  #seenAt(miss) {
    return seenAt(this.game, this.positions, miss);
  }
}

/**
 * Give the game as a seat had it before a choice.
 * @param {Game} game
 * @param {Position[]} positions
 * @param {{seq: number, seat: number}} choice
 */
export function seenAt(game, positions, { seq, seat }) {
  return { ...game, you: seat, view: positions[seq - 1].view, result: null };
}

/**
 * Say how often a player left her card. Another's name is left to be filled in.
 * @param {number} count
 * @param {boolean} isYou
 */
function tally(count, isYou) {
  if (!count) return isYou ? say("You never left it.") : say("{name} never left it.");
  return isYou
    ? sayCount("You left it in {count} turn.", "You left it in {count} turns.", count)
    : sayCount("{name} left it in {count} turn.", "{name} left it in {count} turns.", count);
}
