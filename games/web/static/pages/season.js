/** A season's page. It is drawn again whenever the season or its club changes. */

import { followClub, inTurns, showOutside } from "../clubs/following.js";
import { drawLink } from "../clubs/organising.js";
import { showName } from "../clubs/words.js";
import { read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say } from "../lib/language.js";
import { watchMyGames } from "../lib/my-games.js";
import { drawBracket } from "../seasons/bracket.js";
import { drawControls } from "../seasons/controls.js";
import { drawCrossTable } from "../seasons/cross-table.js";
import { drawDownloads } from "../seasons/downloads.js";
import { drawMyGames, drawOtherGames } from "../seasons/games.js";
import { drawPlayers } from "../seasons/players.js";
import { drawRulings } from "../seasons/rulings.js";
import { drawStandings } from "../seasons/standings.js";
import { myEntry, readSeason } from "../seasons/view.js";
import { standing, terms } from "../seasons/words.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "../seasons/view.js" */

const id = location.pathname.split("/")[2];

try {
  const [view, catalog] = await Promise.all([readSeason(id), read("/catalog")]);
  open(view, catalog.results);
} catch (error) {
  showOutside(error);
}

/**
 * @param {View} view
 * @param {Api["CatalogEntry"][]} catalog
 */
function open(view, catalog) {
  const refresh = inTurns(async () => {
    Object.assign(view, await readSeason(id));
    show(view);
  });
  byId("terms").textContent = terms(view.season, catalog);
  show(view);
  byId("season").hidden = false;
  watchMyGames(() => drawMyGames(view));
  followClub(
    view.club.id,
    (club) => {
      // Who is in the club decides the numbers of namesakes, so the season is read again too.
      if (JSON.stringify(club) !== JSON.stringify(view.club)) refresh();
    },
    (season) => season.id === id && season.version > view.season.version && refresh(),
  );
}

/** @param {View} view */
function show(view) {
  const { season } = view;
  showName(season.name);
  draw(byId("status"), standing(season));
  const champion = season.champion && [
    el("span", {}, say("Champion")),
    " ",
    el("strong", {}, el("bdi", {}, season.champion.name)),
  ];
  draw(byId("champion"), ...(champion ?? [])).hidden = !champion;
  byId("reminders").hidden = !myEntry(season) || season.finished_at !== null;
  showWhatIsTheClubs(view);
  drawMyGames(view);
  drawStandings(view);
  drawCrossTable(view);
  drawBracket(view);
  drawRulings(season);
  drawOtherGames(view);
  drawDownloads(season);
}

/**
 * These go by the club's name, its link, and whether I organise it.
 * @param {View} view
 */
function showWhatIsTheClubs(view) {
  const { club, season } = view;
  fill(byId("to-club"), el("bdi", {}, club.name)).setAttribute("href", `/clubs/${club.id}`);
  byId("inviting").hidden = !club.invite_url || season.status !== "waiting";
  drawLink(club);
  drawControls(view);
  drawPlayers(view);
}
