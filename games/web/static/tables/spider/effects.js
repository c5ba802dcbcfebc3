/** What each effect does to the view. */

import { column, finished, FULL_RUN } from "./rules.js";
/** @import { Foresight } from "../../play/types.js" */
/** @import { Effect, Spider } from "./rules.js" */

/**
 * @param {Spider} game
 * @param {Effect} effect
 */
export function apply(game, effect) {
  const view = structuredClone(game.view);
  switch (effect.type) {
    case "moved":
      column(view, effect.to).push(...column(view, effect.from).splice(-effect.cards.length));
      view.score--;
      break;
    case "dealt":
      view.columns.forEach((cards, place) => cards.push(effect.cards[place]));
      view.stock_count -= view.columns.length;
      view.score--;
      break;
    case "turned":
      column(view, effect.column).splice(-1, 1, effect.card);
      break;
    case "removed":
      column(view, effect.column).splice(-FULL_RUN);
      view.removed.push(effect.suit);
      view.score += 100;
      break;
    default:
      return game;
  }
  return { ...game, view };
}

/**
 * @param {Spider} game
 * @param {string} move a legal one
 */
export function foresee(game, move) {
  const [verb, from, to, count] = move.split(" ");
  /** @param {Spider} at @param {string} name @returns {Effect} */
  const removal = (at, name) => ({
    type: "removed",
    column: name,
    suit: /** @type {Spider["view"]["removed"][0]} */ (column(at.view, name).at(-1)?.[1]),
  });
  /** @type {Foresight<Spider, Effect>} */
  const sight = { effects: [], undone: [], endsTurn: false, undoable: true };
  if (verb === "deal")
    sight.effects.push({ type: "dealt", cards: game.view.columns.map(() => null) });
  else if (verb === "remove") sight.effects.push(removal(game, from));
  else {
    /** @type {Effect} */
    const moved = {
      type: "moved",
      from,
      to,
      cards: /** @type {string[]} */ (column(game.view, from).slice(-Number(count))),
    };
    const after = apply(game, moved);
    sight.effects.push(moved);
    if (game.options.auto_remove && finished(after.view)) sight.effects.push(removal(after, to));
    else sight.undone.push({ ...moved, from: to, to: from });
  }
  if (game.daily) {
    const { columns } = sight.effects.reduce(apply, game).view;
    sight.undoable = columns.every((cards) => cards.at(-1) !== null); // no card is turning up
  }
  return sight;
}
