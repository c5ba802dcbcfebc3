/** Cards are drawn where they belong at once, and only seem to travel there. */

import { el, sprite } from "../lib/dom.js";

const GLIDE = { duration: 320, easing: "cubic-bezier(.25, .8, .3, 1)" };
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element | null | undefined} card */
export function where(card) {
  return card?.getBoundingClientRect();
}

/**
 * @param {Element | null | undefined} card
 * @param {DOMRect | undefined} from
 * @param {number} [delay]
 */
export function glide(card, from, delay = 0) {
  if (!card || !from || still.matches) return;
  const timing = /** @type {const} */ ({ ...GLIDE, delay, fill: "backwards" });
  card.animate([journey(card.getBoundingClientRect(), from), { transform: "none" }], timing);
  card.animate({ zIndex: [15, 15] }, timing); // apart, so that the glide can leave the main thread
}

/**
 * Send a card that is no longer on the table through some places, and let it vanish.
 * @param {HTMLElement} card
 * @param {(DOMRect | undefined)[]} places
 */
export function fly(card, places) {
  const known = places.filter((place) => place !== undefined);
  if (known.length < 2 || still.matches) return;
  const ghost = floating(card, known[0]);
  const frames = known.map((place) => ({ ...journey(known[0], place), easing: GLIDE.easing }));
  ghost.animate(frames, GLIDE.duration * (known.length - 1)).onfinish = () => ghost.remove();
}

/** @param {Element | null | undefined} card */
export function turnUp(card) {
  if (!still.matches) card?.animate({ scale: ["0 1", "1 1"] }, GLIDE);
}

/**
 * Put a card above the page.
 * @param {Node} card
 * @param {DOMRect} place
 */
export function floating(card, place) {
  const ghost = el("div", { class: "ghost" }, card);
  const { left, top, width } = place;
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, fontSize: `${width}px` });
  return document.body.appendChild(ghost);
}

export function celebrate() {
  for (let n = 0; n < 36 && !still.matches; n++) {
    const pip = document.body.appendChild(sprite(`suit-${"cdhs"[n % 4]}`, "confetti"));
    pip.style.left = `${Math.random() * 92}%`;
    const fall = {
      translate: ["0 0", "0 110vh"],
      rotate: ["0deg", `${Math.random() * 2 - 1}turn`],
    };
    const timing = { duration: 1600 + Math.random() * 1400, delay: n * 30, easing: "ease-in" };
    pip.animate(fall, timing).onfinish = () => pip.remove();
  }
}

/**
 * @param {DOMRect} here
 * @param {DOMRect} there
 */
function journey(here, there) {
  const x = there.left + there.width / 2 - (here.left + here.width / 2);
  const y = there.top + there.height / 2 - (here.top + here.height / 2);
  return { transform: `translate(${x}px, ${y}px) scale(${there.width / here.width})` };
}
