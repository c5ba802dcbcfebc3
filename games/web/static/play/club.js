/** What a table shows of its club and its season. */

import { read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { seasonPage } from "../lib/watching.js";
/** @import { Game } from "../lib/types.js" */

/**
 * Name the season under the game's title, and have both lead there.
 * @param {Game} game
 */
export async function showSeason(game) {
  const href = seasonPage(game);
  if (!href) return;
  const name = el("small", {}, say("Season"));
  fill(byId("heading"), el("a", { href }, el("span", {}, byId("heading").textContent), name));
  // The season itself comes with all its pairings. Someone who has left the club is refused.
  const listed = await read(`/clubs/${game.club}/seasons?limit=50`).catch(() => null);
  const season = listed?.results.find(({ id }) => id === game.season);
  if (season) fill(name, el("bdi", {}, season.name));
}
