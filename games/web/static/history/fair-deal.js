/** "Was this deal fair?", answered in the player's own browser. */

import { readExport } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { check } from "../lib/fairness.js";

const CLAIMS = {
  commitment: "The game's secret is the one that was promised before the deal",
  seed: "The shuffle's seed comes from that secret, and from each player's own randomness",
  shuffle: "The first cards dealt are those that the seed gives",
  chain: "No move has been changed, added or dropped",
  signature: "The game and its players' names are signed",
};
const BY_HAND = "Download the JSON, and run cardpost verify on it";

/**
 * While a game is on, all that can be done is to take a note to hold the site to.
 * @param {string} hash the latest event's
 */
export function showHashToNote(hash) {
  openDialog(
    "Was this deal fair?",
    el(
      "p",
      {},
      "That can be checked once the game is over. Keep this code, and cardpost verify --hash will then show that nothing up to now has been changed.",
    ),
    el("textarea", { readonly: true, rows: 3, "aria-label": "The latest hash" }, hash),
  );
}

/** @param {string} id */
export async function showFairness(id) {
  const answer = el("div", { class: "verdict", role: "status" }, "Checking…");
  openDialog("Was this deal fair?", answer);
  const exported = await readExport(`/games/${id}`);
  const verdicts = await check(exported).catch(() => null);
  if (!verdicts) {
    fill(
      answer,
      `This browser cannot check it: that needs HTTPS, and a recent browser. ${BY_HAND}.`,
    );
    return;
  }
  if (verdicts.signature === null && !Object.values(verdicts).includes(false)) {
    const why = "This copy is not signed. It fits together, but anyone can make up such a game.";
    fill(answer, el("h3", {}, "There is no telling"), why);
    return;
  }
  const { public_key } = await (await fetch("/.well-known/cardpost.json")).json();
  const signer =
    exported.signature?.public_key === public_key ? " by this site" : " by another site";
  const lines = Object.entries(verdicts).map(([name, verdict]) => {
    const word = verdict === null ? "Not shown" : verdict ? "Yes" : "No";
    const claim =
      CLAIMS[/** @type {keyof typeof CLAIMS} */ (name)] +
      (name === "signature" && verdict ? signer : "");
    return el(
      "li",
      {},
      el("strong", { class: verdict === false && "danger" }, `${word}: `),
      `${claim}.`,
    );
  });
  fill(
    answer,
    el("h3", {}, headline(verdicts)),
    el("ul", {}, ...lines),
    el(
      "small",
      {},
      `Whoever runs a site can still see the cards, and wrote this page. ${BY_HAND} to check every move without it.`,
    ),
  );
}

/** @param {Record<string, boolean | null>} verdicts */
function headline(verdicts) {
  if (Object.values(verdicts).includes(false)) return "No: something has been changed";
  return verdicts.seed === null
    ? "The deal was chosen by the game's creator"
    : "Yes, it all checks out";
}
