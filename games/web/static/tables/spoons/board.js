/** The ring of players, the spoons and a hand. A spoon that goes is simply not drawn. */

import { el, fill, redraw, sprite } from "../../lib/dom.js";
import { LIVE_SETTLE_MS, settling } from "../../lib/taps.js";
import { called } from "../../lib/words.js";
import { cardBack, cardFace, cardName, emptySlot } from "../../play/cards.js";
import { glide, where } from "../../play/motion.js";
/** @import { Api, Dealt, OneOf } from "../../lib/types.js" */
/** @import { Hands } from "../../play/types.js" */

/**
 * @typedef {OneOf<Api["SpoonsEffect"]>} Effect
 * @typedef {Dealt<Api["SpoonsGame"]>} Spoons
 */

const HAND_SIZE = 4;

export class Board {
  #ring = el("ul", { class: "ring" });
  #spoons;
  #queue;
  #places;
  #game;

  /**
   * @param {HTMLElement} root
   * @param {Spoons} game
   * @param {Hands} hands
   */
  constructor(root, game, hands) {
    this.#game = game;
    /** @param {() => string | false | undefined} why */
    const allowed = (why) => {
      const reason = this.#game.view.awaited ? "The cards have not been dealt." : why();
      if (reason) hands.notice(reason);
      return !reason && hands.mayMove();
    };
    const full = () => this.#me?.hand?.length === HAND_SIZE;
    const grab = () => allowed(() => false) && hands.move("grab");
    const take = () =>
      allowed(() =>
        full()
          ? "Pass a card first."
          : !waitingFor(this.#game, game.you ?? 0) && "No card has come yet.",
      ) && hands.move("take");
    this.#spoons = el("button", { class: "spoon-pile", onclick: grab });
    this.#queue = el("button", { class: "queue", onclick: take });
    this.#places = Array.from({ length: HAND_SIZE }, () => {
      // A tap on the gap takes a card too, so that one finger can stay in one place.
      const pass = () =>
        place.dataset.card
          ? allowed(() => !full() && "Take a card first.") &&
            hands.move(`pass ${place.dataset.card}`)
          : take();
      /** @type {HTMLButtonElement} */
      const place = el("button", { class: "held", onclick: pass });
      return place;
    });
    root.classList.add("spoons");
    const hand = el(
      "div",
      { class: "hand", role: "group", "aria-label": "Your hand" },
      ...this.#places,
      this.#queue,
    );
    fill(root, this.#ring, this.#spoons, game.you !== null && hand);
  }

  get #me() {
    return this.#game.view.players.find((player) => player.hand);
  }

  /** @param {Spoons} game */
  draw(game) {
    this.#game = game;
    const { view, you } = game;
    const ring = game.seats.map((_, n) => plate(game, (n + (you ?? 0)) % game.seats.length));
    redraw(this.#ring, ring, () =>
      ring.map(({ name, note }) => el("li", {}, el("bdi", {}, name), el("small", {}, note))),
    );
    this.#spoons.setAttribute("aria-label", `Grab a spoon: ${view.spoons} on the table`);
    redraw(this.#spoons, view.spoons, () =>
      game.seats.slice(1).map((_, n) => sprite("spoon", n < view.spoons ? "spoon" : "spoon gone")),
    );
    if (you === null) return;

    const count = waitingFor(game, you);
    this.#queue.setAttribute("aria-label", `Take a card: ${count} waiting`);
    redraw(this.#queue, count, () => [
      count ? cardBack() : emptySlot(),
      el("b", {}, `Take ${count || ""}`),
    ]);
    const hand = this.#me?.hand ?? [];
    const fresh = hand.filter((card) => !this.#places.some((place) => place.dataset.card === card));
    for (const place of this.#places) {
      const kept = hand.find((each) => each === place.dataset.card);
      const card = kept ?? fresh.shift();
      place.dataset.card = card ?? "";
      place.setAttribute("aria-label", card ? `Pass the ${cardName(card)}` : "Take a card here");
      redraw(place, card ?? null, () => [card ? cardFace(card) : emptySlot()]);
      if (!card || kept) continue;
      settling(place, LIVE_SETTLE_MS);
      glide(place.firstElementChild, where(this.#queue.firstElementChild));
    }
  }
}

/**
 * @param {Spoons} game
 * @param {number} seat
 */
function waitingFor({ view }, seat) {
  return seat === view.dealer
    ? view.stock_count || view.discard_count
    : view.players[seat].queue_count;
}

/**
 * @param {Spoons} game
 * @param {number} seat
 */
function plate({ view, seats, you, options, result }, seat) {
  const { lives, queue_count } = view.players[seat];
  const playing = seat === view.dealer ? "dealer" : `${queue_count} to take`;
  const state = !view.awaited ? playing : view.awaited.includes(seat) ? "not ready" : "ready";
  const left = lives === 1 ? "1 life" : `${lives} lives`;
  const note = result || (options.lives > 1 && view.awaited) ? left : state;
  return { name: seat === you ? "You" : called(seats[seat]), note };
}
