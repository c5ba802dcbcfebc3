/** Who has beaten whom in a club. */

import { read } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { formatted, say } from "../lib/language.js";
import { grid } from "./grid.js";
import { toldApart } from "./words.js";
/** @import { Api } from "../lib/types.js" */

const MOST_SHOWN = 64;

/** @type {Api["Wins"][]} */
let wins = [];

/** @param {string} clubId */
export async function readWins(clubId) {
  wins = (await read(`/clubs/${clubId}/head-to-head`)).results;
}

/** @param {Api["Club"]} club */
export function drawWins({ members }) {
  const names = toldApart(members);
  const people = new Map(
    members.map(({ player_id }, n) => [player_id, { player_id, name: names[n], won: 0, lost: 0 }]),
  );
  const beaten = new Map(wins.map(({ winner, loser, games }) => [`${winner} ${loser}`, games]));
  for (const { winner, loser, games } of wins) {
    const [one, other] = [people.get(winner), people.get(loser)];
    if (!one || !other) continue; // she has left since
    one.won += games;
    other.lost += games;
  }
  const played = [...people.values()]
    .filter(({ won, lost }) => won + lost)
    .sort((a, b) => b.won - a.won || a.lost - b.lost);
  const shown = played.filter(
    ({ player_id }, n) => n < MOST_SHOWN || player_id === document.body.dataset.user,
  );
  const table = grid(shown, (row, column) => {
    const won = beaten.get(`${row.player_id} ${column.player_id}`) ?? 0;
    const lost = beaten.get(`${column.player_id} ${row.player_id}`) ?? 0;
    const score = won + lost > 0 && `${formatted(won)}–${formatted(lost)}`;
    return el("td", { class: won > lost && "won" }, score);
  });
  draw(byId("wins"), table).parentElement?.toggleAttribute("hidden", !shown.length);
  byId("wins-cut").textContent =
    shown.length < played.length
      ? say("Of the others, only the {most} with the most wins are shown.", { most: MOST_SHOWN })
      : "";
}
