/** @import { Effect, Game, GameEvent } from "../lib/types.js" */

/**
 * What `tables/GAME/table.js` exports as its default. The rest of `play/` knows no game.
 *
 * @typedef {object} TableScript
 * @property {(root: HTMLElement, game: Game, hands: Hands) => Board} layOut
 * @property {(game: Game, effect: Effect) => Game} [apply] the game just after one effect.
 *   Without it, others' moves are shown from the server's own views, an event at a time.
 * @property {(game: Game) => string | undefined} [epilogue] says better how the game ended
 * @property {(game: Game, move: string) => string} [inWords] a move, as a hint or a review says it
 * @property {boolean} [live] everyone moves at once, so nothing is acted out or kept for later
 * @property {(game: Game, event: GameEvent) => boolean} [matters] is it worth reading out?
 * @property {(game: Game, move: string) => Foresight} foresee as far as it can be known
 * @property {(game: Game, effect: Effect) => string | undefined} announce what needs saying aloud
 * @property {(game: Game) => Prompt} prompt what to tell the player whose turn it is
 * @property {(game: Game) => Record<string, string[]>} explain this game's rules, under headings
 *
 * @typedef {{effects: Effect[], undone: Effect[], endsTurn: boolean, undoable: boolean, view?: any}} Foresight
 * @typedef {{headline?: string, text: string, button?: {label: string, move: string}}} Prompt
 *
 * @typedef {object} Hands what a board can do
 * @property {(move: string) => void} move
 * @property {() => boolean} mayMove if not, the player is told why
 * @property {(text: string) => void} notice shows a sentence for a moment
 * @property {(text: string) => void} speak tells screen readers alone
 *
 * @typedef {object} Board
 * @property {(game: Game, effects: Effect[], myTurn: boolean) => void} draw
 */

export {};
