/** @import { Api, Dealt, OneOf } from "../../lib/types.js" */

/**
 * @typedef {Api["SpiteAndMalicePlayer"]} Player
 * @typedef {Api["SpiteAndMaliceView"]} View
 * @typedef {Api["SpiteAndMaliceOptions"]} Options
 * @typedef {Dealt<Api["SpiteAndMaliceGame"]>} Spite
 * @typedef {Omit<Api["SpiteAndMalicePlayedEffect"], "type" | "as">} Trip
 * @typedef {Trip & {type: "played" | "discarded" | "returned"}} Foreseen The browser makes these.
 * @typedef {OneOf<Api["SpiteAndMaliceEffect"] | Foreseen>} Effect
 */

export {};
