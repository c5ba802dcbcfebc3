/** The turns in which a pay-off card was within reach, and was left. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { counted, nameOf } from "../lib/words.js";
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

  /** @param {(seq: number) => void} go */
  show(go) {
    const { seats } = this.game;
    const counts = seats.map(({ seat }) => {
      const own = this.misses.filter((miss) => miss.seat === seat).length;
      const missed = ` missed ${own ? counted(own, "chance") : "nothing"}.`;
      return el("p", {}, el("bdi", {}, nameOf(this.game, seat)), missed);
    });
    const lines = this.misses.flatMap((miss) => {
      const onclick = () => {
        dialog.close();
        go(miss.seq);
      };
      return [
        el("h3", {}, `Turn ${miss.turn}: `, el("bdi", {}, nameOf(this.game, miss.seat))),
        el("p", {}, miss.reason),
        drawSteps(miss.moves, this.#seenAt(miss), this.script),
        el("button", { onclick }, `Show turn ${miss.turn}`),
      ];
    });
    const about = el("p", {}, "Turns in which the cards in view led to the pay-off card.");
    const dialog = openDialog("Review", about, ...counts, ...lines);
  }

  /**
   * Say what could have been done at a position, if anything was missed there.
   * @param {number} seq
   */
  tell(seq) {
    const miss = this.misses.find((each) => each.seq === seq);
    const steps = miss && inWords(miss.moves, this.#seenAt(miss), this.script);
    return steps && `Missed: ${steps.join("; ")}.`;
  }

  /** @param {Miss} miss */
  #seenAt({ seq, seat }) {
    return { ...this.game, you: seat, view: this.positions[seq - 1].view, result: null };
  }
}
