/** @import { Api, Dealt, OneOf } from "../../lib/types.js" */

/**
 * @typedef {Api["SpitInTheOceanPlayer"]} Player
 * @typedef {Api["SpitInTheOceanLastHand"]} Outcome
 * @typedef {OneOf<Api["SpitInTheOceanEffect"]>} Effect
 * @typedef {Dealt<Api["SpitInTheOceanGame"]>} Poker
 */

export {};
