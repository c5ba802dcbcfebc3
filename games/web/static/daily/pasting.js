/** A result to paste into a chat. */

import { read } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { copyText } from "../lib/sharing.js";

/** @param {string} text */
export function drawToPaste(text) {
  const shown = el("p", { class: "to-paste" }, text);
  /** @param {{target: HTMLElement}} event */
  const onclick = ({ target }) => {
    getSelection()?.selectAllChildren(shown);
    return copyText(text, target);
  };
  const share = () => navigator.share({ text }).catch(() => {}); // closing the sheet rejects
  return el(
    "div",
    { class: "share" },
    shown,
    el(
      "div",
      { class: "actions" },
      el("button", { class: "primary", "aria-live": "polite", onclick }, say("Copy result")),
      "share" in navigator && el("button", { onclick: share }, say("Share")),
    ),
  );
}

/**
 * @param {string} game
 * @param {string} date
 */
export async function showToPaste(game, date) {
  const text = (await read(`/daily/${game}/${date}?limit=1`)).my_try?.share_text;
  const about = text
    ? say("Paste this into a chat. It gives no card away.")
    : say("This try is not ranked, so it has no result to share.");
  openDialog(say("Your result"), el("p", {}, about), text && drawToPaste(text));
}
