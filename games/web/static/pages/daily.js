import { drawDeal } from "../daily/deals.js";
import { Ranking } from "../daily/ranking.js";
import { read } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { serverNow } from "../lib/server-time.js";
import { entryFor, when } from "../lib/words.js";
import { offerListing } from "../players/leaders.js";

const LOOK_EVERY_MS = 5000;

const isShutOut = byId("deals").dataset.closed !== undefined;
const [{ results: catalog }, first, clubs] = await Promise.all([
  read("/catalog"),
  read("/daily"),
  myClubs(),
]);
let deals = first.results;
const games = deals.map((deal) => entryFor(deal, catalog));
const ranking = isShutOut ? null : new Ranking(games, clubs);

offerListing(show);
await show();
if (location.hash === "#ranking") document.querySelector(location.hash)?.scrollIntoView();
// A page that is left open, or that Back brings again, may be out of date.
setInterval(() => {
  if (!document.hidden && serverNow() >= Date.parse(deals[0].closes_at)) refresh();
}, LOOK_EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

async function refresh() {
  deals = (await read("/daily")).results;
  await show();
}

async function show() {
  const [{ date, closes_at }] = deals;
  byId("closing").textContent = say("Today's deals close on {date}, your time.", {
    date: when(closes_at),
  });
  fill(byId("deals"), ...deals.map((deal) => drawDeal(deal, entryFor(deal, catalog), !isShutOut)));
  await ranking?.show(date);
}

async function myClubs() {
  return document.body.dataset.me === undefined ? [] : (await read("/clubs")).results;
}
