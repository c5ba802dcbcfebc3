/** What the player has done and the server has not yet answered. It outlasts the page. */

import { randomText } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
/** @import { Game, Json } from "../lib/types.js" */

/**
 * @typedef {object} Deed
 * @property {string} action the last part of its route
 * @property {Json} body
 * @property {string} key the same for every try, so that it takes effect once
 * @property {Game} [expected] what to show meanwhile
 * @property {boolean} [held] it can still be called back
 */

export class Outbox {
  /** @type {Deed[]} */
  #deeds;
  #name;
  #live;

  /**
   * @param {Game} game
   * @param {boolean} [live] then a deed is for no one position, and is not worth keeping
   */
  constructor(game, live = false) {
    this.#live = live;
    this.#name = `outbox:${game.id}:${game.you}`;
    this.#deeds = recall(this.#name) ?? [];
  }

  get first() {
    return this.#deeds.at(0);
  }

  get last() {
    return this.#deeds.at(-1);
  }

  /** @param {Omit<Deed, "key">} deed */
  add(deed) {
    this.#keep([...this.#deeds, { ...deed, key: randomText() }]);
  }

  /**
   * Tie the first deed to the position that it was meant for, unless it already is.
   * @param {number} seq
   */
  aim(seq) {
    if (this.#live) return;
    const { first } = this;
    if (first?.action === "moves" || first?.action === "undo") first.body.after ??= seq;
    this.#keep(this.#deeds);
  }

  dropFirst() {
    this.#keep(this.#deeds.slice(1));
  }

  dropLast() {
    this.#keep(this.#deeds.slice(0, -1));
  }

  clear() {
    this.#keep([]);
  }

  /** @param {Deed[]} deeds */
  #keep(deeds) {
    this.#deeds = deeds;
    const bare = deeds.map(({ action, body, key }) => ({ action, body, key }));
    if (!this.#live) remember(this.#name, bare.length ? bare : null);
  }
}
