/** What the leaderboards and the daily ranking share. */

import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { formatted, say } from "../lib/language.js";

/**
 * @param {{rank: number, player_id: string | null, name: string, guest: boolean}} leader
 * @param {(string | false)[]} about
 * @param {string} score
 */
export function drawLeader({ rank, player_id, name, guest }, about, score) {
  return el(
    "li",
    { class: player_id === document.body.dataset.user && "mine" },
    el("span", {}, formatted(rank)),
    el(
      player_id ? "a" : "div",
      { href: player_id && `/players/${player_id}` },
      el("bdi", {}, name),
      el("small", {}, [guest && say("Guest"), ...about].filter(Boolean).join(" · ")),
    ),
    el("strong", {}, score),
  );
}

/**
 * Have the form by which I ask to be listed work, if I am signed in.
 * @param {() => Promise<unknown>} showAgain
 */
export function offerListing(showAgain) {
  if (document.body.dataset.me === undefined) return;
  onSubmit("listing", async (fields) => {
    await api("PATCH", "/me/preferences", { leaderboards: "leaderboards" in fields });
    await showAgain();
    return say("Saved.");
  });
}
