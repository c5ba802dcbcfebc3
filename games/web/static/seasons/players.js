/** Those who have entered, where no standings list them, and one player's pairings. */

import { openDialog } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { isolated, say, sayCount } from "../lib/language.js";
import { withdraw } from "./entering.js";
import { showPairing } from "./pairing.js";
import { between, result } from "./pairing-words.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function drawPlayers(view) {
  const { standings, format, started_at, status } = view.season;
  const part = byId("players");
  const [summary, list] = part.children;
  if (part.hidden) part.toggleAttribute("open", status === "waiting");
  part.hidden = format === "round_robin" && started_at !== null;
  if (part.hidden) return;
  const count = standings.length;
  draw(summary, sayCount("{count} player has entered", "{count} players have entered", count));
  const hasMore = started_at || (view.club.role === "organiser" && status === "waiting");
  const items = standings.map((row) =>
    el("li", {}, hasMore ? playerButton(view, row) : el("bdi", {}, row.name)),
  );
  draw(list, ...items);
}

/**
 * @param {View} view
 * @param {Api["SeasonStanding"]} row
 * @param {string | null} [note]
 */
export function playerButton(view, row, note) {
  return el(
    "button",
    { class: "player", onclick: () => showPlayer(view, row) },
    el("bdi", {}, row.name),
    row.withdrawn && el("small", {}, say("Withdrawn")),
    note && el("small", {}, note),
  );
}

/**
 * @param {View} view
 * @param {Api["SeasonStanding"]} row
 */
function showPlayer(view, row) {
  const { season, club } = view;
  const hers = season.pairings.filter(({ players }) =>
    players.some((player) => player?.number === row.number),
  );
  const buttons = hers.map((pairing) =>
    el(
      "button",
      { class: "pairing", onclick: () => showPairing(view, pairing) },
      between(pairing),
      el("small", {}, result(pairing)),
    ),
  );
  const mayWithdraw = club.role === "organiser" && !season.finished_at;
  const onclick = () => withdraw(season, row);
  openDialog(
    isolated(row.name),
    ...buttons,
    mayWithdraw &&
      !row.withdrawn &&
      el("button", { class: "danger", onclick }, say("Withdraw from the season")),
  );
}
