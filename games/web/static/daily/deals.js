/** One of today's deals, with my try at it. */

import { api, Refused, Unreachable } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { say, sayAs, sayCount } from "../lib/language.js";
import { beSomebody } from "../lib/somebody.js";
import { rulesName } from "../lib/words.js";
import { drawToPaste } from "./pasting.js";
/** @import { Api, CatalogEntry } from "../lib/types.js" */

/**
 * @param {Api["DailyDeal"]} deal
 * @param {CatalogEntry} entry
 * @param {boolean} mayStart a stranger may not, on a closed site
 */
export function drawDeal({ game, options, my_try, streaks }, entry, mayStart) {
  const [{ seats }] = entry.presets[0].tables;
  const rules = [
    rulesName({ options, seats: { length: seats } }, entry),
    seats > 1 && say("Against the expert"),
  ];
  return el(
    "section",
    { class: "panel", "aria-label": entry.title },
    el("div", {}, el("h2", {}, entry.title), el("small", {}, rules.filter(Boolean).join(" · "))),
    my_try?.share_text && drawToPaste(my_try.share_text),
    streaks && drawStreaks(streaks),
    my_try ? toMyTry(my_try) : mayStart ? toStart(game) : toSignIn(),
  );
}

/** @param {Api["DailyStreaks"]} streaks */
function drawStreaks({ finished, won }) {
  if (!finished.longest) return null;
  const lines = [
    sayCount(
      "Played {count} day in a row (best: {best})",
      "Played {count} days in a row (best: {best})",
      finished.current,
      { best: finished.longest },
    ),
    won.longest > 0 &&
      sayCount(
        "Won {count} day in a row (best: {best})",
        "Won {count} days in a row (best: {best})",
        won.current,
        { best: won.longest },
      ),
  ];
  return el("div", {}, ...lines.map((line) => line && el("p", {}, line)));
}

/** @param {Api["DailyTry"]} mine */
function toMyTry({ game_id, status }) {
  const href = `/games/${game_id}`;
  return status === "active"
    ? el("a", { class: "button primary", href }, say("Continue"))
    : el("a", { class: "button", href }, say("Go to the table"));
}

/** @param {string} game */
function toStart(game) {
  const trouble = el("p", { class: "error", role: "alert" });
  const onclick = async () => {
    try {
      await beSomebody();
      location.assign(`/games/${(await api("POST", `/daily/${game}`)).id}`);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
      trouble.textContent = error.message;
    }
  };
  const button = el("button", { class: "primary", onclick }, sayAs("verb", "Play"));
  return el("div", { class: "share" }, trouble, button);
}

function toSignIn() {
  return el("a", { class: "button primary", href: "/sign-in?next=/daily" }, say("Sign in"));
}
