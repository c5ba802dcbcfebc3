/** A round robin's standings, with the rules by which they are ordered. */

import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { formatted, say } from "../lib/language.js";
import { playerButton } from "./players.js";
import { isMe } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

export const TIE_BREAKS = {
  head_to_head: say("Tie-break: head to head"),
  game_points: say("Tie-break: game points"),
  lot: say("Tie-break: lot"),
};

/** @type {[heading: string, value: (row: Api["SeasonStanding"]) => string][]} */
export const FIGURES = [
  [say("W–D–L"), ({ wins, draws, losses }) => [wins, draws, losses].map(formatted).join("–")],
  [say("Game points"), ({ game_points }) => formatted(game_points)],
  [say("Points"), ({ points }) => formatted(points)],
];

/** @param {View} view */
export function drawStandings(view) {
  const { season } = view;
  byId("standings-part").hidden = season.format !== "round_robin" || !season.started_at;
  if (byId("standings-part").hidden) return;
  const headings = [
    el("span", { class: "unseen" }, say("Place")),
    say("Player"),
    ...FIGURES.map(([heading]) => heading),
  ];
  const rows = season.standings.map((row) =>
    el(
      "tr",
      { class: isMe(row) && "mine" },
      el("td", {}, formatted(row.place)),
      el(
        "th",
        { scope: "row" },
        playerButton(view, row, row.tie_break && TIE_BREAKS[row.tie_break]),
      ),
      ...FIGURES.map(([, value]) => el("td", {}, value(row))),
    ),
  );
  const head = el("tr", {}, ...headings.map((each) => el("th", { scope: "col" }, each)));
  draw(
    byId("standings"),
    el("table", { class: "standings" }, el("thead", {}, head), el("tbody", {}, ...rows)),
  );
  byId("scoring").textContent = scoring(season);
}

/** @param {Api["Season"]} season */
export function scoring({ playoff }) {
  const points = say(
    "A win (W) is 2 points, a draw (D) 1 and a loss (L) none. Ties are broken by head to head, then by game points, then by lot.",
  );
  const prize = playoff
    ? say("The best {number} who have not withdrawn go on to the playoff.", { number: playoff })
    : say("The champion is the best who has not withdrawn.");
  return `${points} ${prize}`;
}
