/** @import { Effect, Game } from "../lib/types.js" */

/**
 * What `tables/GAME/table.js` exports as its default. The rest of `play/` knows no game.
 *
 * @template {Game} [G=Game]
 * @template [E=Effect]
 * @typedef {object} TableScript
 * @property {(root: HTMLElement, game: G, hands: Hands) => Board<G, E>} layOut
 * @property {(game: G, effect: E) => G} [apply] the game just after one effect.
 *   Without it, others' moves are shown from the server's own views, an event at a time.
 * @property {(game: G) => string | undefined} [epilogue] says better how the game ended
 * @property {(game: G, move: string) => string} [inWords] a move, as a hint or a review says it
 * @property {boolean} [live] everyone moves at once, so nothing is acted out or kept for later
 * @property {(game: G, event: {data: {effects: E[]}}) => boolean} [matters] is it worth reading out?
 * @property {(game: G, move: string) => Foresight<G, E>} foresee as far as it can be known
 * @property {(game: G, effect: E) => string | undefined} announce what needs saying aloud
 * @property {(game: G) => Prompt} prompt what to tell the player whose turn it is
 * @property {(game: G) => Record<string, string[]>} explain this game's rules, under headings
 */

/**
 * @template {Game} G, E
 * @typedef {{effects: E[], undone: E[], endsTurn: boolean, undoable: boolean, view?: G["view"]}} Foresight
 */

/**
 * @typedef {{headline?: string, text: string, button?: {label: string, move: string}}} Prompt
 *
 * @typedef {object} Hands what a board can do
 * @property {(move: string) => void} move
 * @property {() => boolean} mayMove if not, the player is told why
 * @property {(text: string) => void} notice shows a sentence for a moment
 * @property {(text: string) => void} speak tells screen readers alone
 */

/**
 * @template G, E
 * @typedef {object} Board
 * @property {(game: G, effects: E[], myTurn: boolean) => void} draw
 */

export {};
