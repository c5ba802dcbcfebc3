/**
 * Moving a card from a `data-source` to a `data-target`: by two taps, a drag, or the keyboard.
 * Both are buttons, so Tab, Enter and screen readers need nothing more.
 */

import { floating } from "./motion.js";

const DRAG_STARTS_AT = 8; // pixels
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @typedef {object} Rules
 * @property {(source: string) => boolean} pick may it be picked up?
 * @property {(source: string, target: string) => boolean} fits
 * @property {(from: HTMLElement, target: string, droppedAt?: DOMRect) => void} put fit or not
 */

export class Picker {
  /** @type {HTMLElement | null} */
  #picked = null;
  #root;
  #rules;

  /**
   * @param {HTMLElement} root
   * @param {Rules} rules
   */
  constructor(root, rules) {
    this.#root = root;
    this.#rules = rules;
    root.addEventListener("click", (event) => this.#tap(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("pointerdown", (event) => this.#press(event));
  }

  /**
   * Bring the marks up to date after the table has been drawn.
   * @param {boolean} myTurn
   */
  refresh(myTurn) {
    for (const source of this.#all("[data-source]")) source.classList.toggle("movable", myTurn);
    this.#select(myTurn && this.#picked?.isConnected ? this.#picked : null);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = /** @type {Element} */ (event.target).closest("button");
    const { source, target } = spot?.dataset ?? {};
    const picked = this.#picked;
    this.#select(null);
    if (spot === picked) return;
    if (picked && target && (!source || this.#couldMean(picked))) this.#rules.put(picked, target);
    else if (source && this.#rules.pick(source)) {
      this.#select(spot);
      const byKeyboard = event.detail === 0;
      if (byKeyboard) this.#all(".lit")[0]?.focus();
    }
  }

  /**
   * A tap on one pile and then on another is a change of mind, not an attempt at a move.
   * @param {HTMLElement} picked
   */
  #couldMean(picked) {
    return picked.classList.contains("held");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") {
      this.#picked?.focus();
      this.#select(null);
    } else if (event.key in ARROWS && !event.altKey && !event.metaKey) {
      event.preventDefault();
      const lit = this.#all(".lit");
      const stops = lit.length ? lit : this.#all("[data-source]");
      const here = stops.findIndex((stop) => stop === document.activeElement);
      stops.at((here + ARROWS[event.key]) % stops.length)?.focus();
    }
  }

  /** @param {PointerEvent} press */
  #press(press) {
    const spot = /** @type {Element} */ (press.target).closest("button");
    const card = spot?.querySelector(".card");
    if (!press.isPrimary || press.button || !card || !spot?.matches("[data-source].movable"))
      return;
    const held = new AbortController();
    /** @type {HTMLElement | undefined} */
    let ghost;

    /** @param {PointerEvent} event */
    const drag = (event) => {
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (
        !ghost &&
        Math.hypot(x, y) > DRAG_STARTS_AT &&
        this.#rules.pick(spot.dataset.source ?? "")
      ) {
        ghost = floating(card.cloneNode(true), card.getBoundingClientRect());
        spot.classList.add("dragged");
        this.#select(spot);
      }
      if (ghost) ghost.style.translate = `${x}px ${y}px`;
    };

    /** @param {PointerEvent} event */
    const drop = (event) => {
      held.abort();
      if (!ghost) return;
      const place = ghost.getBoundingClientRect();
      const target = event.type === "pointerup" && this.#under(place)?.dataset.target;
      ghost.remove();
      spot.classList.remove("dragged");
      if (!target || target === spot.dataset.target) return; // it stays picked, as after a tap
      this.#select(null);
      this.#rules.put(spot, target, place);
    };

    addEventListener("pointermove", drag, { signal: held.signal });
    addEventListener("pointerup", drop, { signal: held.signal });
    addEventListener("pointercancel", drop, { signal: held.signal });
  }

  /**
   * The target that a dropped card covers most, if it covers a fair part of one.
   * @param {DOMRect} card
   */
  #under(card) {
    /** @param {Element} target */
    const covered = (target) => {
      const { left, right, top, bottom } = target.getBoundingClientRect();
      const width = Math.min(right, card.right) - Math.max(left, card.left);
      const height = Math.min(bottom, card.bottom) - Math.max(top, card.top);
      return (Math.max(0, width) * Math.max(0, height)) / (card.width * card.height);
    };
    const [best] = this.#all("[data-target]").sort((a, b) => covered(b) - covered(a));
    return covered(best) > 0.2 ? best : undefined;
  }

  /** @param {HTMLElement | null} spot */
  #select(spot) {
    this.#picked = spot;
    const source = spot?.dataset.source;
    for (const each of this.#all("button")) {
      const { target } = each.dataset;
      each.classList.toggle("picked", each === spot);
      each.classList.toggle("lit", Boolean(source && target && this.#rules.fits(source, target)));
      if (each.dataset.source) each.setAttribute("aria-pressed", String(each === spot));
      else each.removeAttribute("aria-pressed");
    }
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
