/** "Was this deal fair?", answered in the player's own browser. */

import { readExport } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { check } from "../lib/fairness.js";
import { say, withElements } from "../lib/language.js";
import { aboutChosenDeal, when } from "../lib/words.js";
/** @import { Game } from "../lib/types.js" */

const CLAIMS = {
  commitment: say("The game's secret is the one that was promised before the deal."),
  seed: say("The shuffle's seed comes from that secret, and from each player's own randomness."),
  shuffle: say("The first cards dealt are those that the seed gives."),
  chain: say("No move has been changed, added or dropped."),
  signature: say("The game and its players' names are signed."),
};

/**
 * While a game is on, all that can be done is to take a note to hold the site to.
 * @param {string} hash the latest event's
 */
export function showHashToNote(hash) {
  openDialog(
    say("Was this deal fair?"),
    el(
      "p",
      {},
      ...withCommand(
        say(
          "That can be checked once the game is over. Keep this code, and {command} will then show that nothing up to now has been changed.",
        ),
        "cardpost verify --hash",
      ),
    ),
    el("textarea", { readonly: true, rows: 3, "aria-label": say("The latest hash") }, hash),
  );
}

/** @param {Game} game a try at the deal of the day, while that day is open */
export function showSeal({ commitment, sealed_until }) {
  const about = say("This commitment fixes the cards. The secret behind it is shown on {date}.", {
    date: when(sealed_until ?? ""),
  });
  openDialog(
    say("Was this deal fair?"),
    el("p", {}, about),
    el("textarea", { readonly: true, rows: 3, "aria-label": say("Commitment") }, commitment),
  );
}

/** @param {string} id */
export async function showFairness(id) {
  const answer = el("div", { class: "verdict", role: "status" }, say("Checking…"));
  openDialog(say("Was this deal fair?"), answer);
  const exported = await readExport(`/games/${id}`);
  const verdicts = await check(exported).catch(() => null);
  if (!verdicts) {
    fill(
      answer,
      ...withCommand(
        say(
          "This browser cannot check it: that needs HTTPS, and a recent browser. Download the JSON, and run {command} on it.",
        ),
      ),
    );
    return;
  }
  if (verdicts.signature === null && !Object.values(verdicts).includes(false)) {
    const why = say(
      "This copy is not signed. It fits together, but anyone can make up such a game.",
    );
    fill(answer, el("h3", {}, say("There is no telling")), why);
    return;
  }
  const { public_key } = await (await fetch("/.well-known/cardpost.json")).json();
  const signed =
    exported.signature?.public_key === public_key
      ? say("The game and its players' names are signed by this site.")
      : say("The game and its players' names are signed by another site.");
  const claims = { ...CLAIMS };
  if (verdicts.signature) claims.signature = signed;
  if (exported.game.options.winnable) {
    claims.seed = say(
      "The shuffle's seed comes from that secret, which the site picked so that the deal can be won.",
    );
  }
  const lines = Object.entries(verdicts).map(([name, verdict]) => {
    const word = verdict === null ? say("Not shown:") : verdict ? say("Yes:") : say("No:");
    const claim = claims[/** @type {keyof typeof CLAIMS} */ (name)];
    return el("li", {}, el("strong", { class: verdict === false && "danger" }, `${word} `), claim);
  });
  fill(
    answer,
    el("h3", {}, headline(verdicts)),
    exported.game.seeded && el("p", {}, aboutChosenDeal(exported.game)),
    el("ul", {}, ...lines),
    el(
      "small",
      {},
      ...withCommand(
        say(
          "Whoever runs a site can still see the cards, and wrote this page. Download the JSON, and run {command} on it to check every move without it.",
        ),
      ),
    ),
  );
}

/** @param {string} sentence which leaves a place for the command */
function withCommand(sentence, command = "cardpost verify") {
  return withElements(sentence, { command: el("span", { lang: "en" }, command) });
}

/** @param {Record<string, boolean | null>} verdicts */
function headline(verdicts) {
  if (Object.values(verdicts).includes(false)) return say("No: something has been changed");
  return verdicts.seed === null
    ? say("The deal was set in advance")
    : say("Yes, it all checks out");
}
