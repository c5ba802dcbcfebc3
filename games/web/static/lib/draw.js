/** Drawing again. What has not changed stays, with its focus, its animations and a tap under way. */

import { handlers } from "./dom.js";
/** @import { Child } from "./dom.js" */

const CONTAINERS = "div, section, ul, ol, li, p";

/** @type {WeakMap<Node, {whole: string, shell: string}>} as it was drawn, before any later marks */
const looks = new WeakMap();

/**
 * Make an element's children like these. A handler must not hold on to a node that was made with
 * it, since that node may be dropped in favour of its like.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function draw(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const nodes = children
    .filter((child) => child !== false && child != null)
    .map((child) => (typeof child === "string" ? new Text(child) : child));
  for (const node of nodes) note(node);
  merge(parent, nodes);
  if (focused && focused !== document.activeElement) refocus(parent, focused);
  return parent;
}

/** @param {Node} node */
function note(node) {
  const whole = node instanceof Element ? node.outerHTML : `"${node.textContent}`;
  const opens = node instanceof Element && node.matches(CONTAINERS);
  looks.set(node, { whole, shell: opens ? whole.slice(0, whole.indexOf(">")) : whole });
  if (opens) node.childNodes.forEach(note);
}

/**
 * @param {Node} parent
 * @param {Node[]} fresh
 */
function merge(parent, fresh) {
  const spare = [...parent.childNodes];
  /** @type {(node: Node, part: "whole" | "shell") => Node | undefined} */
  const takeLike = (node, part) => {
    const place = spare.findIndex((old) => looks.get(old)?.[part] === looks.get(node)?.[part]);
    return place < 0 ? undefined : spare.splice(place, 1)[0];
  };
  const same = fresh.map((node) => takeLike(node, "whole"));
  const wanted = fresh.map((node, place) => {
    const old = same[place] ?? takeLike(node, "shell");
    if (old instanceof Element && node instanceof Element) renew(old, node, !same[place]);
    return old ?? node;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place];
    if (there !== node) parent.insertBefore(node, there ?? null);
  });
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} hasChanged inside
 */
function renew(old, fresh, hasChanged) {
  const [kept, made] = [old, fresh].map((each) =>
    hasChanged ? [each] : [each, ...each.querySelectorAll("*")],
  );
  made.forEach(
    (each, place) => handlers.has(each) && handlers.set(kept[place], handlers.get(each) ?? {}),
  );
  looks.set(old, looks.get(fresh) ?? { whole: "", shell: "" });
  if (hasChanged) merge(old, [...fresh.childNodes]);
}

/**
 * Give the focus to whatever now stands for the control that had it.
 * @param {Element} parent
 * @param {Element} lost
 */
function refocus(parent, lost) {
  const name = (/** @type {Element} */ each) =>
    each.getAttribute("href") ?? each.getAttribute("aria-label") ?? each.textContent;
  const heirs = [...parent.querySelectorAll(lost.localName)];
  const heir = lost.isConnected ? lost : heirs.find((each) => name(each) === name(lost));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
