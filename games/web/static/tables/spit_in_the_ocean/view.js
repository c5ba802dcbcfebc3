/** @import { Game } from "../../lib/types.js" */

/**
 * @typedef {object} Player
 * @property {number} chips
 * @property {string[] | null} hand
 * @property {number} hand_count
 * @property {boolean} in_hand
 * @property {number} paid
 * @property {number} bet
 * @property {number | null} drew
 * @property {boolean} left
 *
 * @typedef {object} Outcome
 * @property {number} hand
 * @property {string | null} spit
 * @property {{seat: number, cards: string[], name: string}[]} shown
 * @property {{chips: number, winners: number[]}[]} pots
 *
 * @typedef {object} View
 * @property {number} hand
 * @property {string} phase
 * @property {number} dealer
 * @property {string | null} spit
 * @property {number} pot
 * @property {Record<string, number>} costs
 * @property {string | null} holding
 * @property {Player[]} players
 * @property {Outcome | null} last_hand
 *
 * @typedef {Game<View>} Poker
 */

export {};
