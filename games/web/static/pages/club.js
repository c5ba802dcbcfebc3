/** A club's page, or its invitation to someone who has only its link. */

import { followClub, inTurns, showOutside } from "../clubs/following.js";
import { showGames } from "../clubs/games.js";
import { invite } from "../clubs/invitation.js";
import { drawMembers, leave } from "../clubs/members.js";
import { drawLink, rename, replaceLink } from "../clubs/organising.js";
import { showSeasons } from "../clubs/seasons.js";
import { drawWins, readWins } from "../clubs/wins.js";
import { showName, size } from "../clubs/words.js";
import { read } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { showChannel } from "../notices/club-channel.js";
/** @import { Api } from "../lib/types.js" */

const id = location.pathname.split("/")[2];
const code = new URLSearchParams(location.search).get("code")?.match(/^\w+/)?.[0] ?? "";

try {
  const asking = code ? read(`/clubs/${id}?code=${code}`) : read(`/clubs/${id}`);
  const [club, catalog] = await Promise.all([asking, read("/catalog")]);
  if (club.role) await open(club, catalog.results);
  else await invite(club, code, catalog.results);
} catch (error) {
  showOutside(error);
}

/**
 * @param {Api["Club"]} club
 * @param {Api["CatalogEntry"][]} catalog
 */
async function open(club, catalog) {
  history.replaceState(null, "", location.pathname); // a member has no more use for the code
  const loadSeasons = showSeasons(id, catalog);
  const loadGames = showGames(id, catalog, async () => {
    await readWins(id);
    drawWins(club);
  });
  const refresh = async () => loadGames(await loadSeasons());
  let hasChannelPart = false;
  await refresh();
  byId("new-season").setAttribute("href", `/clubs/${id}/new-season`);
  byId("rename").addEventListener("click", () => rename(club));
  byId("replace-link").addEventListener("click", () => replaceLink(club));
  byId("leave").addEventListener("click", () => leave(club));
  show(club);
  byId("club").hidden = false;
  followClub(id, show, inTurns(refresh));

  /** @param {Api["Club"]} now */
  function show(now) {
    club = now;
    showName(club.name);
    byId("size").textContent = size(club);
    for (const part of document.querySelectorAll("[data-organisers]"))
      part.toggleAttribute("hidden", club.role !== "organiser");
    if (club.role === "organiser" && !hasChannelPart) showChannel(id);
    hasChannelPart ||= club.role === "organiser";
    drawLink(club);
    drawMembers(club);
    drawWins(club);
  }
}
