/** An organiser entering members, and anyone withdrawing. */

import { attempt } from "../clubs/acting.js";
import { toldApart } from "../clubs/words.js";
import { api } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { checkboxes, edit } from "../lib/editing.js";
import { isolated, say } from "../lib/language.js";
import { isMe } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

/**
 * Give the names of the members who could be entered, by their ids.
 * @param {View} view
 */
export function notEntered({ club, season }) {
  const entered = new Set(season.standings.map(({ player_id }) => player_id));
  const names = toldApart(club.members);
  const all = club.members.map(({ player_id }, n) => [player_id, names[n]]);
  return Object.fromEntries(all.filter(([id]) => !entered.has(id)));
}

/** @param {View} view */
export function enterMembers(view) {
  const { id, status } = view.season;
  const consequence =
    status === "waiting"
      ? say("They can withdraw again until it starts.")
      : say("A latecomer meets everyone, and every member sees that you entered them.");
  const fields = [el("p", {}, consequence), ...checkboxes("member", notEntered(view), [])];
  return edit(say("Enter members"), fields, async (given) => {
    for (const member of given.getAll("member"))
      await api("POST", `/seasons/${id}/join`, { player_id: String(member) });
  });
}

/**
 * @param {Api["Season"]} season
 * @param {Api["Entrant"]} player
 */
export async function withdraw({ id, status }, player) {
  const question = isMe(player)
    ? say("Withdraw from the season?")
    : say("Withdraw {name}?", { name: isolated(player.name) });
  const consequence =
    status === "waiting"
      ? say("It is possible to enter again until it starts.")
      : say("Games under way are resigned, and the rest are forfeited. There is no way back in.");
  const seen = status !== "waiting" && !isMe(player);
  const details = seen ? [say("Every member sees that you did this.")] : undefined;
  if (!(await askFirst(question, consequence, say("Yes, withdraw"), details))) return;
  const player_id = player.player_id ?? "";
  await attempt(() => api("POST", `/seasons/${id}/withdraw`, { player_id }));
}
