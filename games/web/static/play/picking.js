/**
 * Moving a card from a `data-source` to a `data-target`: by two taps, a drag, or the keyboard.
 * Both are buttons, so Tab, Enter and screen readers need nothing more.
 */

import { drag, targetUnder } from "./dragging.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @typedef {object} Rules
 * @property {(source: string) => boolean} pick may it be picked up?
 * @property {(source: string, target: string) => boolean} fits
 * @property {(from: HTMLElement, target: string, droppedAt?: DOMRect) => void} put fit or not
 * @property {(spot: HTMLElement) => Element[]} [cardsOf] what is picked up, if not its one card
 * @property {(source: string) => boolean} [tapped] has one tap been enough?
 * @property {(source: string) => boolean} [again] does a second tap on it keep it picked?
 */

export class Picker {
  /** @type {HTMLElement | null} */
  #picked = null;
  /** @type {string | null | undefined} its label then, which names its cards */
  #pickedAs;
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
    addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("pointerdown", (event) => this.#press(event));
  }

  /**
   * Bring the marks up to date after the table has been drawn.
   * @param {boolean} myTurn
   */
  refresh(myTurn) {
    for (const source of this.#all("[data-source]")) source.classList.toggle("movable", myTurn);
    const picked = this.#picked;
    const isHeld = picked?.isConnected && picked.querySelector(".lifted");
    const sameCards = isHeld && picked.getAttribute("aria-label") === this.#pickedAs;
    this.#select(myTurn && sameCards ? this.#picked : null);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = /** @type {Element} */ (event.target).closest("button");
    const { source, target } = spot?.dataset ?? {};
    const picked = this.#picked;
    this.#select(null);
    if (spot === picked) return this.#select(source && this.#rules.again?.(source) ? spot : null);
    const pickUp = () => {
      if (!source || !this.#rules.pick(source) || this.#rules.tapped?.(source)) return;
      this.#select(spot);
      const byKeyboard = event.detail === 0;
      if (byKeyboard) this.#all(".lit")[0]?.focus();
    };
    if (!picked || !target) return pickUp();
    // One pile and then another that does not fit may be a change of mind, so pick that up too.
    const fits = this.#rules.fits(picked.dataset.source ?? "", target);
    if (!fits && !picked.classList.contains("held")) pickUp();
    this.#rules.put(picked, target);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (/** @type {Element} */ (event.target).closest("dialog, .sidebar")) return;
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
    if (!press.isPrimary || press.button || !spot?.matches("[data-source].movable")) return;
    const lift = () => {
      if (spot !== this.#picked && !this.#rules.pick(spot.dataset.source ?? "")) return [];
      spot.classList.add("dragged");
      this.#select(spot);
      return this.#cardsOf(spot);
    };
    drag(press, lift, (place) => {
      spot.classList.remove("dragged");
      const target = place && targetUnder(place, this.#all("[data-target]"))?.dataset.target;
      if (!target || target === spot.dataset.target) return; // it stays picked, as after a tap
      this.#select(null);
      this.#rules.put(spot, target, place);
    });
  }

  /** @param {HTMLElement} spot */
  #cardsOf(spot) {
    return this.#rules.cardsOf?.(spot) ?? [...spot.querySelectorAll(".card")];
  }

  /** @param {HTMLElement | null} spot */
  #select(spot) {
    this.#picked = spot;
    this.#pickedAs = spot?.getAttribute("aria-label");
    const source = spot?.dataset.source;
    for (const each of this.#all("button")) {
      const { target } = each.dataset;
      each.classList.toggle("lit", Boolean(source && target && this.#rules.fits(source, target)));
      if (each.dataset.source) each.setAttribute("aria-pressed", String(each === spot));
      else each.removeAttribute("aria-pressed");
    }
    const lifted = spot ? this.#cardsOf(spot) : [];
    for (const card of this.#all(".card")) card.classList.toggle("lifted", lifted.includes(card));
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
