/** A season on paper, and in files. */

import { downloadLinks } from "../history/downloads.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say } from "../lib/language.js";
import { pairingsOf } from "./view.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["Season"]} season */
export function drawDownloads(season) {
  /** @type {(table: string, label: string) => HTMLElement} */
  const sheet = (table, label) => {
    const href = `/api/v1/seasons/${season.id}/csv?table=${table}`;
    return el("a", { class: "button", href, download: true }, label);
  };
  draw(
    byId("sheets"),
    el("button", { onclick: () => print() }, say("Print")),
    season.format === "round_robin" && sheet("cross_table", say("Cross-table as CSV")),
    pairingsOf(season, "knockout").length > 0 && sheet("bracket", say("Bracket as CSV")),
  );
  draw(byId("exports"), ...downloadLinks(`/seasons/${season.id}/export`));
  byId("keeping").hidden = !season.started_at;
}
