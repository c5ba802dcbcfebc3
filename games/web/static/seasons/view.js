/** A season as its page holds it, and what the page asks of it. */

import { toldApart } from "../clubs/words.js";
import { read } from "../lib/api.js";
/** @import { Api } from "../lib/types.js" */

/** @typedef {{season: Api["Season"], club: Api["Club"]}} View */

/**
 * Guests can share a name. Namesakes get the numbers that they have on the club's page.
 * @param {string} id
 * @returns {Promise<View>}
 */
export async function readSeason(id) {
  const season = await read(`/seasons/${id}`);
  const club = await read(`/clubs/${season.club}`);
  const drawn = [...season.standings].sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const everyone = [
    ...club.members.map(
      (member) => drawn.find(({ player_id }) => player_id === member.player_id) ?? { ...member },
    ),
    ...drawn.filter((row) => !club.members.some(({ player_id }) => player_id === row.player_id)),
  ];
  toldApart(everyone).forEach((name, n) => (everyone[n].name = name));
  const names = new Map(drawn.map(({ number, name }) => [number, name]));
  const mentions = [
    season.champion,
    ...season.pairings.flatMap(({ players, outcome }) => [...players, outcome?.winner]),
    ...season.rulings.map(({ player }) => player),
  ];
  for (const each of mentions) if (each) each.name = names.get(each.number) ?? each.name;
  return { season, club };
}

/** @param {Api["Entrant"] | null} player */
export function isMe(player) {
  return player?.player_id === document.body.dataset.user;
}

/**
 * Give my row, unless I have withdrawn or never entered.
 * @param {Api["Season"]} season
 */
export function myEntry({ standings }) {
  return standings.find((row) => isMe(row) && !row.withdrawn);
}

/**
 * @param {Api["Season"]} season
 * @param {Api["Pairing"]["stage"]} stage
 */
export function pairingsOf({ pairings }, stage) {
  return pairings.filter((pairing) => pairing.stage === stage);
}

/**
 * Say whether a pairing was decided by something other than its games.
 * @param {Api["Pairing"]} pairing
 */
export function isUnplayed({ outcome }) {
  return ["awarded", "forfeit", "lot"].includes(outcome?.reason ?? "");
}
