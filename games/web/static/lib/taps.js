/** A tap is meant for what was under the finger a moment ago, and not for what has just come. */

const SETTLE_MS = 600;
export const LIVE_SETTLE_MS = 250; // in a race, where nobody can read a new card sooner

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * Have something that has just appeared, or changed its meaning, ignore taps. Keys still work.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {number} [ms]
 */
export function settling(element, ms = SETTLE_MS) {
  element.style.pointerEvents = "none";
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.style.removeProperty("pointer-events"), ms),
  );
  return element;
}
