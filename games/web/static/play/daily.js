/** What is different at the table of a try at the deal of the day. */

import { byId, el, fill } from "../lib/dom.js";
import { say } from "../lib/language.js";
/** @import { Game } from "../lib/types.js" */
/** @import { Bar } from "./types.js" */

/** Say under the game's title that this is it. */
export function showDaily() {
  const parts = [
    el("span", {}, byId("heading").textContent),
    el("small", {}, say("Deal of the day")),
  ];
  fill(byId("heading"), el("a", { href: "/daily" }, ...parts));
}

/**
 * @param {Bar} bar the ending that any game would have
 * @param {Game} game
 * @param {string} date
 * @returns {Bar}
 */
export function endingOfTry(bar, { game, finished_at }, date) {
  const toRanking = `/daily?${new URLSearchParams({ game, date })}#ranking`;
  const ranking = { label: say("Ranking"), does: toRanking };
  if (!finished_at?.startsWith(date)) {
    const late = say("Your try was not finished on its day, so it is not ranked.");
    return { ...bar, detail: `${bar.detail} ${late}`, buttons: [ranking] };
  }
  const does = async () => (await import("../daily/pasting.js")).showToPaste(game, date);
  return { ...bar, buttons: [ranking, { label: say("Share result"), does, primary: true }] };
}
