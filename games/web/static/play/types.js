/** @import { Effect, Game, GameEvent } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * What `tables/GAME/table.js` exports as its default. The rest of `play/` knows no game.
 *
 * @template {Game} [G=Game]
 * @template [E=Effect]
 * @typedef {object} TableScript
 * @property {(root: HTMLElement, game: G, hands: Hands) => Board<G, E>} layOut
 * @property {(game: G, effect: E) => G} [apply] the game just after one effect.
 *   Without it, others' moves are shown from the server's own views, an event at a time.
 * @property {(game: G) => string} [aim] for a newcomer, unless the board says it before the deal
 * @property {(game: Game) => Promise<((sitting: Sitting, paused: boolean) => void) | undefined>} [guide]
 *   It takes the place of the aim, and is called each time that the table has been drawn.
 * @property {(game: G, usual: string) => string} [epilogue] says better how the game ended
 * @property {(game: G) => RoundEnd | undefined} [roundEnded] the latest, if the table is to pause at it
 * @property {(game: G) => boolean} [undealt] it can still be left with no loss
 * @property {(game: G, effects?: E[]) => boolean} [undoPeeks] would undoing these count as help?
 * @property {boolean} [pointsAtHints] its board lights the move that is `hinted`
 * @property {string} [tooLate] what to say of a move that lost a race
 * @property {(game: G, move: string) => string} [inWords] a move, as a hint or a review says it.
 *   It begins with a capital, and has no full stop.
 * @property {boolean} [live] everyone moves at once, so nothing is acted out or kept for later
 * @property {(game: G, event: {data: {effects: E[]}}) => boolean} [matters] is it worth reading out?
 * @property {(game: G, move: string) => Foresight<G, E>} foresee as far as it can be known
 * @property {(game: G, effect: E, event: GameEvent) => string | undefined} announce what needs saying aloud
 * @property {(game: G) => Prompt} prompt what to tell the player whose turn it is
 * @property {(game: G) => Record<string, (string | HTMLElement)[]>} explain this game's rules, under headings
 */

/**
 * @template {Game} G, E
 * @typedef {{effects: E[], undone: E[], endsTurn: boolean, undoable: boolean, view?: G["view"]}} Foresight
 */

/**
 * @typedef {object} Prompt
 * @property {string} [headline]
 * @property {string} [aside]
 * @property {string} text
 * @property {Bar["mood"]} [mood]
 * @property {{label: string, move: string}} [button]
 *
 * @typedef {{round: number, headline: string, text: string, won: boolean, onward: string}} RoundEnd
 * @typedef {{label: string, does: string | (() => unknown), primary?: boolean}} Button
 *
 * @typedef {object} Bar
 * @property {string} headline
 * @property {string} [aside] a few words under it, such as the time left
 * @property {string} [detail] it is never cut short
 * @property {HTMLElement | false} [link] it follows the detail
 * @property {string} [recap] the latest event, if there is no detail and as far as it fits
 * @property {"" | "mine" | "urgent" | "holding" | "offline" | "won" | "over"} [mood]
 * @property {(Button | false | undefined)[]} [buttons]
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
 * @property {(game: G, effects: E[], myTurn: boolean, extras: Extras) => void} draw
 */

/** @typedef {{paused?: boolean, hinted?: string}} Extras `paused` is at the end of a round. */

export {};
