/** What a reader of a game may open: by a link to watch, while it is sealed, and of its season. */

import { serverNow } from "./server-time.js";
/** @import { Game } from "./types.js" */

export const watchCode = new URLSearchParams(location.search).get("watch")?.match(/^\w+/)?.[0];

/**
 * Have a request, or another page of the game, go by that link too.
 * @template {string} P
 * @param {P} path
 */
export function byLink(path) {
  const join = path.includes("?") ? "&" : "?";
  return /** @type {P} */ (watchCode ? `${path}${join}watch=${watchCode}` : path);
}

/**
 * A finished game has no stream to tell it of the close, so this goes by the time.
 * @param {Game} game
 */
export function isSealed({ sealed_until }) {
  return sealed_until !== null && serverNow() < Date.parse(sealed_until);
}

/**
 * Give the address of a game's season. A link to watch opens only the game.
 * @param {Game} game
 */
export function seasonPage({ season }) {
  return season && !watchCode ? `/seasons/${season}` : null;
}
