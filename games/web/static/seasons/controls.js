/** What can be done to a season as a whole: enter it, start it, leave it and call it off. */

import { attempt } from "../clubs/acting.js";
import { api } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say, sayCount } from "../lib/language.js";
import { enterMembers, notEntered, withdraw } from "./entering.js";
import { isMe, myEntry, pairingsOf } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function drawControls(view) {
  const { season, club } = view;
  const [mine, organises] = [myEntry(season), club.role === "organiser"];
  const above = season.status === "waiting" ? beforeTheStart(view) : forLatecomers(view);
  draw(byId("entering"), ...above).hidden = !above.some(Boolean);
  const below = [
    mine && button(say("Withdraw myself"), () => withdraw(season, mine), "quiet danger"),
    organises && button(say("Call the season off"), () => cancel(season), "quiet danger"),
  ];
  draw(byId("leaving"), ...below).hidden = season.finished_at !== null || !below.some(Boolean);
}

/** @param {View} view */
function beforeTheStart(view) {
  const { season, club } = view;
  const [mine, organises] = [myEntry(season), club.role === "organiser"];
  const mayStart = season.standings.length > 1;
  const enter = () => attempt(() => api("POST", `/seasons/${season.id}/join`));
  const note = !organises
    ? mine && say("You have entered. Your games will be here once it starts.")
    : !mayStart && say("You can start it once two players have entered. You need not play.");
  return [
    note && el("p", { class: "note" }, note),
    organises && mayStart && button(say("Start the season"), () => start(season), "primary"),
    (organises || !mine) &&
      el(
        "div",
        { class: "actions" },
        !mine && button(say("Enter the season"), enter, !organises && "primary"),
        organises && entryButton(view, say("Enter members")),
      ),
  ];
}

/** @param {View} view */
function forLatecomers(view) {
  const { season, club } = view;
  const hasBracket = pairingsOf(season, "knockout").some(({ players }) => players.some(Boolean));
  if (season.status !== "active" || hasBracket) return [];
  if (club.role === "organiser") return [entryButton(view, say("Enter a latecomer"))];
  const note = say("The season has begun. An organiser can still enter you.");
  return [!season.standings.some(isMe) && el("p", { class: "note" }, note)];
}

/**
 * @param {View} view
 * @param {string} label
 */
function entryButton(view, label) {
  return Object.keys(notEntered(view)).length > 0 && button(label, () => enterMembers(view));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string | false} [kind]
 */
function button(label, onclick, kind = false) {
  return el("button", { class: kind, onclick }, label);
}

/** @param {Api["Season"]} season */
async function start({ id, standings }) {
  const consequence = sayCount(
    "The draw is made for {count} player, and the first games are dealt. Their clocks start at once.",
    "The draw is made for {count} players, and the first games are dealt. Their clocks start at once.",
    standings.length,
  );
  if (await askFirst(say("Start the season?"), consequence, say("Yes, start it")))
    await attempt(() => api("POST", `/seasons/${id}/start`));
}

/** @param {Api["Season"]} season */
async function cancel({ id }) {
  const consequence = say(
    "It ends with no champion, and cannot go on later. Games under way can be finished, and count for nothing in it.",
  );
  if (await askFirst(say("Call the season off?"), consequence, say("Yes, call it off")))
    await attempt(() => api("POST", `/seasons/${id}/cancel`));
}
