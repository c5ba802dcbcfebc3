/** Every pairing of a round robin. On paper its rows carry the standings too. */

import { grid } from "../clubs/grid.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { formatted, say } from "../lib/language.js";
import { showPairing } from "./pairing.js";
import { inFull } from "./pairing-words.js";
import { FIGURES, scoring, TIE_BREAKS } from "./standings.js";
import { isUnplayed, pairingsOf } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

const MARKS = { head_to_head: "ᵃ", game_points: "ᵇ", lot: "ᶜ" };

/** @param {View} view */
export function drawCrossTable(view) {
  const { season } = view;
  const pairings = pairingsOf(season, "round_robin");
  byId("cross-part").hidden = !pairings.length;
  if (!pairings.length) return;
  const byPlayers = new Map(pairings.map((each) => [key(each.players), each]));
  const table = grid(season.standings, (row, column) => {
    const pairing = byPlayers.get(key([row, column]));
    return pairing ? cell(view, pairing, row) : el("td"); // a latecomer's may be a moment behind
  });
  addStandings(table, season.standings);
  draw(byId("cross-table"), table);
  byId("cross-part").style.setProperty("--players", `${season.standings.length}`);
  const used = new Set(season.standings.map(({ tie_break }) => tie_break));
  const legend = [...used].map((kind) => kind && `${MARKS[kind]}\u00a0${TIE_BREAKS[kind]}.`);
  byId("marks").textContent = [scoring(season), ...legend].filter(Boolean).join(" ");
}

/** @param {(Api["Entrant"] | null)[]} players */
function key(players) {
  return String(players.map((player) => player?.number).sort());
}

/**
 * Tab would stop 4,000 times in the largest. By keyboard, a name in the standings leads here too.
 * @param {View} view
 * @param {Api["Pairing"]} pairing
 * @param {Api["Entrant"]} player
 */
function cell(view, pairing, player) {
  const { outcome, status } = pairing;
  const points = !outcome?.winner ? 1 : outcome.winner.number === player.number ? 2 : 0;
  const shown = outcome
    ? formatted(points) + (isUnplayed(pairing) ? "*" : "")
    : status === "active" && "▸";
  const onclick = () => showPairing(view, pairing);
  return el(
    "td",
    { class: points === 2 && "won" },
    el("button", { tabindex: -1, "aria-label": inFull(pairing), onclick }, shown),
  );
}

/**
 * @param {HTMLTableElement} table
 * @param {Api["SeasonStanding"][]} standings
 */
function addStandings(table, standings) {
  const [head, ...rows] = table.rows;
  const figure = { class: "on-paper figure" };
  const headings = [...FIGURES.map(([heading]) => heading), say("Place")];
  head.append(...headings.map((each) => el("th", figure, el("bdi", {}, each))));
  standings.forEach((row, n) => {
    const place = formatted(row.place) + (row.tie_break ? MARKS[row.tie_break] : "");
    const values = [...FIGURES.map(([, value]) => value(row)), place];
    rows[n].append(...values.map((each) => el("td", figure, each)));
    rows[n].classList.toggle("withdrawn", row.withdrawn);
  });
}
