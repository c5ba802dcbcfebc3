/** The games on a club's page: those that are being played, and the latest results. */

import { byId, el } from "../lib/dom.js";
import { isolated, say } from "../lib/language.js";
import { PagedList } from "../lib/paged-list.js";
import { entryFor, names, outcome } from "../lib/words.js";
import { drawRow } from "../pages/game-row.js";
import { day } from "./words.js";
/** @import { Api, CatalogEntry, ListedGame } from "../lib/types.js" */

/**
 * Give a function that reads and draws them.
 * @param {string} clubId
 * @param {CatalogEntry[]} catalog
 * @param {() => void} resultCame
 */
export function showGames(clubId, catalog, resultCame) {
  /** @type {string | undefined} */
  let latest;
  /** @type {Api["ListedSeason"][]} */
  let seasons = [];
  const rowOf = (/** @type {ListedGame} */ game) => row(game, catalog, seasons);
  const active = list("active", rowOf);
  const finished = list("finished", rowOf, ([first]) => {
    if (first?.id !== latest) resultCame();
    latest = first?.id;
  });
  return (/** @type {Api["ListedSeason"][]} */ known) => {
    seasons = known;
    return Promise.all([
      active.load(`/clubs/${clubId}/games?status=active&limit=5`),
      finished.load(`/clubs/${clubId}/games?status=finished&limit=5`),
    ]);
  };
}

/**
 * @param {string} id
 * @param {(game: ListedGame) => HTMLElement} rowOf
 * @param {(games: ListedGame[]) => void} [loaded]
 */
function list(id, rowOf, loaded) {
  const content = (/** @type {ListedGame[]} */ games) => {
    byId(id).parentElement?.toggleAttribute("hidden", !games.length);
    return [el("ul", { class: "games" }, ...games.map(rowOf))];
  };
  return new PagedList(byId(id), { more: say("Show more"), content, loaded });
}

/**
 * @param {ListedGame} game
 * @param {CatalogEntry[]} catalog
 * @param {Api["ListedSeason"][]} seasons
 */
function row(game, catalog, seasons) {
  const { id, you, result, seats } = game;
  const season = seasons.find((each) => each.id === game.season);
  const about = [
    entryFor(game, catalog).title,
    game.season && (season ? isolated(season.name) : say("Season")),
    result && day(game.updated_at),
  ];
  return drawRow({
    id,
    mine: you !== null && game.to_move.includes(you),
    who: names(game, [...seats.keys()]),
    rules: about.filter(Boolean).join(" · "),
    state: result ? outcome(game) : you === null ? say("Watch") : say("Your game"),
  });
}
