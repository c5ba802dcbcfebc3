/** What the lists of tokens, apps and webhooks have in common. */

import { read, Refused, Unreachable } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, redraw } from "../lib/dom.js";
import { copyable } from "../lib/forms.js";
import { settling } from "../lib/taps.js";
/** @import { Answer } from "../lib/types.js" */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {(string | false | null | undefined)[]} notes
 * @property {string | false | null} [trouble]
 * @property {Record<string, false | (() => Promise<unknown>)>} actions
 */

/** @template {string} P @typedef {Answer<"GET", P> extends {results: (infer T)[]} ? T : never} Item */

/**
 * Give a function that draws a list. It is drawn again after each action.
 * @template {string} P
 * @param {HTMLElement} list
 * @param {P} path
 * @param {(item: Item<P>) => Entry} describe
 */
export function managed(list, path, describe) {
  async function draw() {
    const items = /** @type {{results: Item<P>[]}} */ (await read(path)).results;
    redraw(list, items, () =>
      items.length ? items.map((item) => line(describe(item), draw)) : [el("li", {}, "None.")],
    );
  }
  return draw;
}

/**
 * @param {string} title
 * @param {string} secret
 * @param {string} [more]
 */
export function showOnce(title, secret, more = "") {
  const [field, copy] = copyable(secret, title, "Copy");
  openDialog(title, el("p", {}, `Copy it now: it is not shown again. ${more}`), field, copy);
}

/**
 * @param {Entry} entry
 * @param {() => Promise<void>} draw
 */
function line({ name, notes, trouble, actions }, draw) {
  const error = el("p", { class: "error", role: "alert" });
  const buttons = Object.entries(actions).map(([verb, act]) => {
    const onclick = () => act && act().then(draw, explain);
    return act && el("button", { type: "button", "aria-label": `${verb}: ${name}`, onclick }, verb);
  });
  const about = el(
    "span",
    {},
    el("strong", {}, el("bdi", {}, name)),
    ...notes.map((note) => note && el("small", {}, note)),
    trouble && el("small", { class: "danger" }, trouble),
  );
  return el("li", {}, about, error, settling(el("div", { class: "actions" }, ...buttons)));

  /** @param {unknown} failure */
  function explain(failure) {
    if (!(failure instanceof Refused || failure instanceof Unreachable)) throw failure;
    error.textContent = failure.message;
  }
}
