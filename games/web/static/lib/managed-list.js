/** A short list of things that can be acted on, such as tokens, devices or blocked people. */

import { read, Refused, Unreachable } from "./api.js";
import { el } from "./dom.js";
import { draw } from "./draw.js";
import { isolated, say } from "./language.js";
import { settling } from "./taps.js";
/** @import { Answer } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {(string | false | null | undefined)[]} [notes]
 * @property {string | false | null} [trouble]
 * @property {{text: string, href: string} | null} [link] what to do next, on another site
 * @property {Record<string, false | (() => Promise<unknown>)>} actions
 */

/** @template {string} P @typedef {Answer<"GET", P> extends {results: (infer T)[]} ? T : never} Item */

/**
 * Give a function that draws a list, and gives its items. It is drawn again after each action.
 * @template {string} P
 * @param {HTMLElement} list
 * @param {P} path
 * @param {(item: Item<P>) => Entry} describe
 * @param {string} [empty]
 */
export function managed(list, path, describe, empty = say("None.")) {
  const load = async () => /** @type {{results: Item<P>[]}} */ (await read(path)).results;
  return managedBy(list, load, describe, empty);
}

/**
 * Do the same for items that are not a page of the API.
 * @template T
 * @param {HTMLElement} list
 * @param {() => Promise<T[]>} load
 * @param {(item: T) => Entry} describe
 * @param {string} empty
 */
export function managedBy(list, load, describe, empty) {
  let failure = { place: -1, message: "" };

  async function redraw() {
    const items = await load();
    const lines = items.map((item, place) => line(describe(item), place));
    draw(list, ...lines, !lines.length && empty !== "" && el("li", {}, empty));
    return items;
  }

  /**
   * @param {Entry} entry
   * @param {number} place
   */
  function line({ name, notes = [], trouble, link, actions }, place) {
    const buttons = Object.entries(actions).map(([verb, act]) => {
      const onclick = () => act && perform(act, place);
      const label = say("{action}: {name}", { action: verb, name: isolated(name) });
      return act && el("button", { type: "button", "aria-label": label, onclick }, verb);
    });
    const about = el(
      "span",
      {},
      el("strong", {}, el("bdi", {}, name)),
      ...notes.map((note) => note && el("small", {}, note)),
      trouble && el("small", { class: "danger" }, trouble),
    );
    const error =
      failure.place === place && el("p", { class: "error", role: "alert" }, failure.message);
    const away = { class: "button primary", target: "_blank", rel: "noreferrer" };
    const onward = link && el("a", { ...away, href: link.href }, link.text);
    return el("li", {}, about, error, el("div", { class: "actions" }, onward, ...buttons));
  }

  /**
   * @param {() => Promise<unknown>} act
   * @param {number} place
   */
  async function perform(act, place) {
    settling(list);
    failure = { place: -1, message: "" };
    try {
      await act();
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
      failure = { place, message: error.message };
    }
    await redraw();
    settling(list); // the next line's button may now be under the same finger
  }

  return redraw;
}
