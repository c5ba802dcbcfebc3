/** A day's commitment and, once the day has closed, the secret that it was made to. */

import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { when } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["DailyRanking"]} day */
export function drawProof({ commitment, secret, seed, closes_at, my_try }) {
  const about = secret
    ? say("The commitment is the SHA-256 of the secret, and the secret decided every shuffle.")
    : say("This commitment fixes the cards. The secret behind it is shown on {date}.", {
        date: when(closes_at),
      });
  const values = [
    [say("Commitment"), commitment],
    [say("Secret"), secret],
    [say("Seed"), seed],
  ].flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", {}, el("code", {}, value))] : [],
  );
  const mine = secret && my_try?.status === "finished" && my_try.game_id;
  return [el("p", {}, about), el("dl", {}, ...values), mine && checks(mine)];
}

/** @param {string} id a finished try's */
function checks(id) {
  const onclick = async () => (await import("../history/fair-deal.js")).showFairness(id);
  return el(
    "div",
    { class: "actions" },
    el("button", { onclick }, say("Was this deal fair?")),
    el("a", { class: "button", href: `/games/${id}/replay` }, say("Replay")),
  );
}
