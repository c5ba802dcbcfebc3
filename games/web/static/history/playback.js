/** A replay that goes on by itself, until the reader takes over. */

import { byId } from "../lib/dom.js";
import { sayAs } from "../lib/language.js";

const BEAT_MS = 700;

/**
 * @param {HTMLInputElement} slider
 * @param {(seq: number) => void} go
 */
export function playBack(slider, go) {
  const button = byId("play-back");
  const isAtEnd = () => slider.value === slider.max;
  let timer = 0;

  function pause() {
    clearInterval(timer);
    timer = 0;
    button.textContent = sayAs("a replay", "Play");
  }

  function play() {
    if (isAtEnd()) go(1);
    button.textContent = sayAs("a replay", "Pause");
    timer = setInterval(() => {
      go(slider.valueAsNumber + 1);
      if (isAtEnd()) pause();
    }, BEAT_MS);
  }

  button.hidden = false;
  button.addEventListener("click", () => (timer ? pause() : play()));
  for (const id of ["back", "onward"]) byId(id).addEventListener("click", pause);
  slider.addEventListener("input", pause);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pause();
  else play();
}
