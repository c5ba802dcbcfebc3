/** The end of a hand: who held what, and who took which pot. */

import { el } from "../../lib/dom.js";
import { capitalized, counted, listed, youAnd } from "../../lib/words.js";
import { cardName } from "../../play/cards.js";
import { plate, shortName } from "../../play/plate.js";
import { face } from "./parts.js";
/** @import { RoundEnd } from "../../play/types.js" */
/** @import { Outcome, Poker } from "./view.js" */

/**
 * @param {Poker} game
 * @returns {RoundEnd | undefined}
 */
export function handEnded(game) {
  const outcome = game.view.last_hand;
  if (!outcome) return undefined;
  const { hand, pots, shown } = outcome;
  const [{ winners }] = pots;
  const mine = game.you === null ? 0 : takenBy(outcome, game.you);
  const best = shown.find(({ seat }) => seat === winners[0]);
  const took = `${winners.length > 1 ? "shared" : "took"} the ${pots.length > 1 ? "main " : ""}pot`;
  const how = best ? ` with ${best.name}` : ", since everyone else folded";
  const lost = game.you === null ? `Hand ${hand} is over` : `You lost hand ${hand}`;
  return {
    round: hand,
    headline: mine ? `You won ${counted(mine, "chip")}` : lost,
    text: `${capitalized(youAnd(game, winners))} ${took}${how}.`,
    won: mine > 0,
    onward: "Next hand",
  };
}

/**
 * @param {Poker} game
 * @param {Outcome} outcome
 */
export function showdown(game, outcome) {
  const { hand, spit, shown, pots } = outcome;
  const chips = (/** @type {number} */ seat) =>
    game.view.players[seat].chips + game.view.players[seat].paid;
  const standing = (/** @type {number} */ seat) =>
    game.result ? chips(seat) : takenBy(outcome, seat);
  const seats = game.seats.map(({ seat }) => seat).sort((a, b) => standing(b) - standing(a));
  const rows = seats.map((seat) => {
    const held = shown.find((each) => each.seat === seat);
    const five = held ? inOrder([...held.cards, spit ?? ""], spit) : [];
    const lit = game.result ? game.result.winners.includes(seat) : takenBy(outcome, seat) > 0;
    const unseen = takenBy(outcome, seat)
      ? "Not shown"
      : game.view.players[seat].left
        ? "Out"
        : "Folded";
    const note = held ? capitalized(held.name) : unseen;
    return el(
      "li",
      { class: lit && "won" },
      plate(game, seat, { figure: counted(chips(seat), "chip"), note, lit }),
      held &&
        el(
          "span",
          { class: "five", role: "img", "aria-label": listed(five.map(cardName)) },
          ...five.map((card) => face(card, spit)),
        ),
    );
  });
  const lines = pots.map(({ chips, winners }, n) => {
    const title =
      pots.length === 1 ? "Pot" : n ? `Side pot${pots.length > 2 ? ` ${n}` : ""}` : "Main pot";
    const who = winners.flatMap((seat, place) => [place > 0 && ", ", shortName(game, seat)]);
    return el("li", {}, el("b", {}, `${title}: ${chips}`), " to ", ...who);
  });
  const title = `Hand ${hand} of ${game.options.hands}${game.result ? ": the final chips" : ""}`;
  return [
    el("h2", {}, title),
    el("ul", { class: "shown" }, ...rows),
    el("ul", { class: "pots" }, ...lines),
  ];
}

/**
 * From low to high, with the wild ones last, so that a straight can be seen.
 * @param {string[]} cards
 * @param {string | null} spit
 */
function inOrder(cards, spit) {
  const place = (/** @type {string} */ [rank]) =>
    rank === spit?.[0] ? 99 : "23456789TJQKA".indexOf(rank);
  return cards.sort((a, b) => place(a) - place(b));
}

/**
 * An odd chip goes to the first of those who share a pot.
 * @param {Outcome} outcome
 * @param {number} seat
 */
function takenBy({ pots }, seat) {
  return pots
    .filter(({ winners }) => winners.includes(seat))
    .reduce(
      (sum, { chips, winners }) =>
        sum + Math.ceil((chips - winners.indexOf(seat)) / winners.length),
      0,
    );
}
