import { read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { say, sayCount } from "../lib/language.js";
import { PagedList } from "../lib/paged-list.js";
import { plain } from "../lib/ratings.js";
import { drawLeader, offerListing } from "../players/leaders.js";
import { ladderTitle } from "../players/ratings.js";
/** @import { Api } from "../lib/types.js" */

const [{ results: catalog }, { results: ladders }] = await Promise.all([
  read("/catalog"),
  read("/ladders"),
]);
const which = /** @type {HTMLFormElement} */ (byId("which"));
const list = new PagedList(byId("leaders"), {
  more: say("Show more"),
  content: (/** @type {Api["Leader"][]} */ leaders) => [
    leaders.length
      ? el("ol", { class: "leaders" }, ...leaders.map(row))
      : el("p", { class: "note" }, say("Nobody with a rating has asked to be listed here yet.")),
  ],
});

// The choice is kept in the address, so that it can be passed on.
const asked = new URLSearchParams(location.search);
const options = ladders.map((each, n) => {
  const selected = each.game === asked.get("game") && each.preset === asked.get("preset");
  return el("option", { value: n, selected }, ladderTitle(each, catalog));
});
fill(byId("ladders"), ...options);
if (asked.get("bot_accounts") === "true") which.who.value = "bots";
which.addEventListener("change", show);

offerListing(show);
await show();

async function show() {
  const { game, preset, bots } = ladders[which.ladder.value];
  const bot_accounts = String(which.who.value === "bots");
  const query = new URLSearchParams({ game, preset, bot_accounts });
  history.replaceState(null, "", `?${query}`);
  const fixed = Object.fromEntries(bots.map(({ bot, rating }) => [bot, plain(rating)]));
  fill(
    byId("bots"),
    fixed.master
      ? say(
          "The built-in bots have fixed ratings: easy {easy}, normal {normal}, expert {expert} and master {master}.",
          fixed,
        )
      : say(
          "The built-in bots have fixed ratings: easy {easy}, normal {normal} and expert {expert}.",
          fixed,
        ),
  ).hidden = false;
  try {
    await list.load(`/leaderboard?${query}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    location.replace("/sign-in?next=/leaderboard"); // the site is closed to strangers
  }
}

/** @param {Api["Leader"]} leader */
function row(leader) {
  const { rating, provisional, games } = leader;
  const about = [
    sayCount("{count} game", "{count} games", games),
    provisional && say("Provisional"),
  ];
  return drawLeader(leader, about, plain(rating));
}
