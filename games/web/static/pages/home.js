import { read } from "../lib/api.js";
import { byId, el, redraw } from "../lib/dom.js";
import { learn, myGames, waitingOnMe, watchMyGames } from "../lib/my-games.js";
import { myOutcome, rivals, rulesName, timeLeft, when } from "../lib/words.js";
import { drawRow } from "./game-row.js";
/** @import { CatalogEntry, ListedGame } from "../lib/types.js" */

const [catalog, newest] = await Promise.all([read("/catalog"), read("/games?imported=false")]);
let olderPage = newest.next;
watchMyGames(draw);
learn(newest.results);
setInterval(draw, 10_000); // for the time left
read("/me/vacation").then(({ until }) => {
  if (until) byId("away-until").textContent = `You are on vacation until ${when(until)}.`;
  byId("away").hidden = !until;
});

function draw() {
  const mine = waitingOnMe();
  const others = myGames().filter((game) => !mine.includes(game));
  const groups = Object.entries({
    "Your turn": mine,
    "Waiting for others": others.filter(({ status }) => ["waiting", "active"].includes(status)),
    Finished: others.filter(({ status }) => status === "finished"),
  })
    .filter(([, games]) => games.length)
    .map(([title, games]) => ({
      title,
      rows: games.map((game) => row(game, mine.includes(game))),
    }));

  const focused = document.activeElement?.closest("#games a")?.getAttribute("href");
  redraw(byId("games"), [groups, olderPage], () => [
    ...groups.map(({ title, rows }) =>
      el("section", {}, el("h2", {}, title), el("ul", { class: "games" }, ...rows.map(drawRow))),
    ),
    !groups.length && el("p", { class: "empty" }, "No games yet. Start one, and it will be here."),
    olderPage && el("button", { onclick: showOlder }, "Show older games"),
  ]);
  const links = byId("games").querySelectorAll("a");
  [...links].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

async function showOlder() {
  const page = await read(`/games${new URL(/** @type {string} */ (olderPage)).search}`);
  olderPage = page.next;
  learn(page.results);
}

/**
 * @param {ListedGame} game
 * @param {boolean} mine
 */
function row(game, mine) {
  const entry = /** @type {CatalogEntry} */ (
    catalog.results.find((each) => each.game === game.game)
  );
  const unread = game.chat && game.chat.last > game.chat.seen && !game.chat.muted;
  return {
    id: game.id,
    mine,
    who: rivals(game),
    rules: `${entry.title} · ${rulesName(game, entry)}${unread ? " · New message" : ""}`,
    state: state(game, mine),
  };
}

/**
 * @param {ListedGame} game
 * @param {boolean} mine
 */
function state(game, mine) {
  if (game.status === "waiting") return mine ? "Invitation" : "Not begun";
  if (!game.result) return timeLeft(game) || (mine ? "Play" : "");
  return myOutcome(game);
}
