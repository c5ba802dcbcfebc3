/** Word of a move that could not be made. Every page shows it, until the player has seen it. */

import { byId, el, redraw } from "../lib/dom.js";
import { namesOf, recall, remember } from "../lib/storage.js";
import { settling } from "../lib/taps.js";
/** @import { Queued } from "./records.js" */

const PREFIX = "unmade:";

/**
 * A game keeps its first report, which has the cause of any that follow.
 * @param {Queued} record
 * @param {string} why
 */
export function report({ user, game, about, action }, why) {
  const what = ["moves", "undo"].includes(action) ? "A move" : "Something that you asked for";
  const text = `${what} in ${about} was not carried out.`;
  if (!recall(PREFIX + game)) remember(PREFIX + game, { user, game, text, why });
  draw();
}

export function showReports() {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && draw());
  draw();
}

function draw() {
  const reports = namesOf(PREFIX)
    .map(recall)
    .filter((each) => each && each.user === document.body.dataset.user);
  redraw(byId("reports"), reports, () => reports.map(drawReport));
}

/** @param {{game: string, text: string, why: string}} report */
function drawReport({ game, text, why }) {
  const onclick = () => {
    remember(PREFIX + game, null);
    draw();
  };
  const href = `/games/${game}`;
  const open =
    location.pathname !== href && el("a", { class: "button", href, onclick }, "Go to it");
  return el(
    "section",
    { class: "panel" },
    el("p", {}, el("strong", {}, text), " ", why),
    settling(el("div", { class: "actions" }, open, el("button", { onclick }, "Dismiss"))),
  );
}
