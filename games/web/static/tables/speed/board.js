/** Two piles and a hand. One tap plays a card, on whichever pile it fits. */

import { el, fill, redraw } from "../../lib/dom.js";
import { LIVE_SETTLE_MS, settling } from "../../lib/taps.js";
import { called } from "../../lib/words.js";
import { cardBack, cardFace, cardName, emptySlot, rankOf } from "../../play/cards.js";
import { glide, turnUp, where } from "../../play/motion.js";
import { Picker } from "../../play/picking.js";
/** @import { Api, Dealt } from "../../lib/types.js" */
/** @import { Hands } from "../../play/types.js" */

/**
 * @typedef {Api["SpeedPlayer"]} Player
 * @typedef {Dealt<Api["SpeedGame"]>} Speed
 */

const PILES = ["c1", "c2"];

export class Board {
  /** @type {DOMRect | undefined} */
  #playedFrom;
  #piles = PILES.map((name) => el("button", { "data-target": name }));
  #reserves = PILES.map(() => el("div", { class: "reserve", role: "img" }));
  #seats;
  #picker;
  #game;

  /**
   * @param {HTMLElement} root
   * @param {Speed} game
   * @param {Hands} hands
   */
  constructor(root, game, hands) {
    this.#game = game;
    this.#seats = game.seats.map(({ seat }) => ({
      plate: el("h2"),
      hand: el("div", { class: "hand", role: seat === game.you ? "group" : "img" }),
    }));
    const [far, near] = [1, 0].map((step) => {
      const { plate, hand } = this.#seats[((game.you ?? 0) + step) % 2];
      return el("section", { class: step ? "far" : "near" }, plate, hand);
    });
    root.classList.add("speed");
    const middle = [this.#reserves[0], ...this.#piles, this.#reserves[1]];
    fill(root, far, el("div", { class: "middle" }, ...middle), near);

    /** @type {(card: string, pile: string) => boolean} */
    const fits = (card, pile) => {
      const top = this.#game.view.center[PILES.indexOf(pile)].at(-1) ?? card;
      return [1, 12].includes(Math.abs(rankOf(card) - rankOf(top)));
    };
    /** @type {(card: string, pile: string, from?: DOMRect) => void} */
    const play = (card, pile, from) => {
      if (!fits(card, pile)) return hands.notice("A card must be one higher or one lower.");
      this.#playedFrom = from ?? where(root.querySelector(`[data-source="${card}"]`));
      hands.move(`play ${card} ${pile}`);
    };
    this.#picker = new Picker(root, {
      fits,
      pick: () => hands.mayMove(),
      put: (from, pile, droppedAt) => play(from.dataset.source ?? "", pile, droppedAt),
      tapped: (card) => {
        const open = PILES.filter((pile) => fits(card, pile));
        if (open.length < 2) play(card, open[0] ?? PILES[0]);
        return open.length < 2;
      },
    });
  }

  /**
   * @param {Speed} game
   * @param {unknown} _
   * @param {boolean} myTurn
   */
  draw(game, _, myTurn) {
    const [before, { view }] = [this.#game.view, game];
    this.#game = game;
    const rival = this.#seats[game.you === 1 ? 0 : 1];
    view.center.forEach((cards, n) => {
      const [top, count] = [cards.at(-1), view.reserve_counts[n]];
      this.#piles[n].setAttribute("aria-label", `Pile ${n + 1}: ${top ? cardName(top) : "empty"}`);
      this.#reserves[n].setAttribute("aria-label", `Reserve ${n + 1}: ${count}`);
      redraw(this.#piles[n], top ?? null, () => [top ? cardFace(top) : emptySlot()]);
      redraw(this.#reserves[n], count > 0, () => [count ? cardBack() : emptySlot()]);
      if (top === before.center[n].at(-1)) return;
      const card = this.#piles[n].firstElementChild;
      if (count !== before.reserve_counts[n]) turnUp(card);
      else glide(card, this.#playedFrom ?? where(rival.hand.children[0]));
    });
    this.#playedFrom = undefined;
    view.players.forEach((player, seat) => this.#drawSeat(player, seat));
    this.#picker.refresh(myTurn);
  }

  /**
   * @param {Player} player
   * @param {number} seat
   */
  #drawSeat({ hand, hand_count, draw_count }, seat) {
    const { plate, hand: row } = this.#seats[seat];
    const [name, left] = [hand ? "You" : called(this.#game.seats[seat]), hand_count + draw_count];
    redraw(plate, left, () => [
      el("bdi", {}, name),
      !this.#game.view.awaited && el("b", {}, `${left} left`),
    ]);
    row.setAttribute("aria-label", hand ? "Your hand" : `${hand_count} in hand`);
    if (!hand) return redraw(row, hand_count, () => Array.from({ length: hand_count }, cardBack));
    // Each place keeps its button, so that no card shifts under a finger or loses the focus.
    while (row.childElementCount < hand.length) row.append(el("button", { class: "held" }));
    const places = /** @type {HTMLElement[]} */ ([...row.children]);
    const fresh = hand.filter((card) => !places.some((place) => place.dataset.source === card));
    for (const place of places) {
      const card = hand.find((each) => each === place.dataset.source) ?? fresh.shift();
      if (card && card !== place.dataset.source) settling(place, LIVE_SETTLE_MS);
      if (card) place.dataset.source = card;
      else delete place.dataset.source;
      place.setAttribute("aria-label", card ? cardName(card) : "No card");
      redraw(place, card ?? null, () => [card ? cardFace(card) : emptySlot()]);
    }
  }
}
