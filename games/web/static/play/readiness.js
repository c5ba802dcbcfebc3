import { names } from "../lib/words.js";
/** @import { Api, Dealt } from "../lib/types.js" */
/** @import { Prompt } from "./types.js" */

/**
 * What to say while a live game waits for its deal.
 * @param {Dealt<Api["SpeedGame" | "SpoonsGame"]>} game
 * @returns {Prompt | undefined}
 */
export function beforeALiveDeal(game) {
  const { awaited } = game.view;
  if (!awaited) return undefined;
  if (game.you === null || !awaited.includes(game.you)) {
    return { headline: "You are ready", text: `Waiting for ${names(game, awaited)}.` };
  }
  const text = "The deal waits for everyone.";
  return {
    headline: "Ready?",
    text,
    ...(game.legal_moves.length && { button: { label: "Ready", move: "ready" } }),
  };
}
