/** The seasons on a club's page: those that are not over, and the champions of the others. */

import { read } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { isolated, say } from "../lib/language.js";
import { PagedList } from "../lib/paged-list.js";
import { entryFor } from "../lib/words.js";
import { linkRow } from "../pages/game-row.js";
import { seasonRow } from "./season-row.js";
import { day } from "./words.js";
/** @import { Api } from "../lib/types.js" */

/**
 * Give a function that reads and draws them, and gives the latest ones.
 * @param {string} clubId
 * @param {Api["CatalogEntry"][]} catalog
 */
export function showSeasons(clubId, catalog) {
  /** @type {Api["ListedSeason"][]} */
  let latest = [];
  const champions = new PagedList(byId("champions"), {
    more: say("Show more"),
    content: (/** @type {Api["ListedSeason"][]} */ seasons) => {
      latest = seasons;
      const rows = seasons.map(championRow).filter(Boolean);
      byId("champions").parentElement?.toggleAttribute("hidden", !rows.length);
      return [el("ul", { class: "games" }, ...rows)];
    },
  });
  return async () => {
    const [mine] = await Promise.all([
      read("/me/seasons"),
      champions.load(`/clubs/${clubId}/seasons?limit=20`),
    ]);
    const rows = mine.results
      .filter(({ club }) => club === clubId)
      .map((season) => seasonRow(season, entryFor(season, catalog).title));
    draw(byId("seasons"), ...rows).hidden = !rows.length;
    byId("no-season").hidden = rows.length > 0;
    byId("new-season").classList.toggle("primary", !rows.length);
    return latest;
  };
}

/** @param {Api["ListedSeason"]} season */
function championRow({ id, name, champion, finished_at }) {
  if (!champion || !finished_at) return null;
  const shown = { mine: false, who: champion.name, rules: isolated(name), state: day(finished_at) };
  return linkRow(`/seasons/${id}`, shown);
}
