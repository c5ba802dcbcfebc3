/** The new-game form as a challenge: its opponents are members of one club, which may watch. */

import { read } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { isolated, say } from "../lib/language.js";

/**
 * Give the club that the address names, with its other members. The one who is challenged is first.
 * @param {URLSearchParams} query
 */
export async function readChallenge(query) {
  const id = query.get("club")?.match(/^\w+$/)?.[0];
  const club = id && (await read(`/clubs/${id}`).catch(() => null));
  if (!club || club.member_count < 2) return null;
  const others = club.members
    .filter(({ player_id }) => player_id !== document.body.dataset.user)
    .map((member) => ({ ...member, last_played_at: member.joined_at }));
  const challenged = others.filter(({ player_id }) => player_id === query.get("member"));
  const note = say("This is a challenge in the club {club}, whose members can watch.", {
    club: isolated(club.name),
  });
  byId("form").prepend(el("p", { class: "note" }, note));
  return { club: club.id, members: [...new Set([...challenged, ...others])] };
}
