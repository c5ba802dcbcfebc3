/** Dragging cards, by finger or mouse. */

import { floating } from "./motion.js";

const STARTS_AT = 8; // pixels
const ENOUGH_COVERED = 0.2;

/**
 * Follow a press, which may turn out to be only a tap.
 * @param {PointerEvent} press
 * @param {() => Element[]} lift gives the cards that come along, if any may
 * @param {(place?: DOMRect) => void} drop where the first of them ended, unless it was called off
 */
export function drag(press, lift, drop) {
  const held = new AbortController();
  /** @type {HTMLElement[]} */
  let ghosts = [];

  /** @param {PointerEvent} event */
  const move = (event) => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!ghosts.length && Math.hypot(x, y) > STARTS_AT) {
      ghosts = lift().map((card) => floating(card.cloneNode(true), card.getBoundingClientRect()));
    }
    for (const ghost of ghosts) ghost.style.translate = `${x}px ${y}px`;
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    held.abort();
    if (!ghosts.length) return;
    const place = event.type === "pointerup" ? ghosts[0].getBoundingClientRect() : undefined;
    for (const ghost of ghosts) ghost.remove();
    drop(place);
  };

  addEventListener("pointermove", move, { signal: held.signal });
  addEventListener("pointerup", end, { signal: held.signal });
  addEventListener("pointercancel", end, { signal: held.signal });
}

/**
 * The target that a dropped card covers most, if it covers a fair part of one.
 * @param {DOMRect} card
 * @param {HTMLElement[]} targets
 */
export function targetUnder(card, targets) {
  /** @param {Element} target */
  const covered = (target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const width = Math.min(right, card.right) - Math.max(left, card.left);
    const height = Math.min(bottom, card.bottom) - Math.max(top, card.top);
    return (Math.max(0, width) * Math.max(0, height)) / (card.width * card.height);
  };
  const [best] = [...targets].sort((a, b) => covered(b) - covered(a));
  return covered(best) > ENOUGH_COVERED ? best : undefined;
}
