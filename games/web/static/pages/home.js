import { seasonRow } from "../clubs/season-row.js";
import { read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { isolated, locale, say, sayAs, sayCount } from "../lib/language.js";
import { learn, myGames, waitingOnMe, watchMyGames } from "../lib/my-games.js";
import { PagedList } from "../lib/paged-list.js";
import { timeLeft } from "../lib/pace.js";
import { entryFor, nameOf, outcome, rivals, rulesName, when } from "../lib/words.js";
import { drawRow, section } from "./game-row.js";
import { inboxEntry, watchInbox } from "./inbox.js";
/** @import { Api, CatalogEntry, ListedGame } from "../lib/types.js" */

const list = new PagedList(byId("games"), {
  more: say("Show older games"),
  content,
  loaded: learn,
});
const [catalog, { results: seasons }] = await Promise.all([
  read("/catalog"),
  read("/me/seasons"),
  watchInbox(() => list.draw()),
]);
const toEnter = seasons.filter(({ status }) => status === "waiting");
fill(byId("seasons"), ...toEnter.map((each) => seasonRow(each, each.club_name)));
byId("open-seasons").hidden = !toEnter.length;
watchMyGames(() => list.draw());
list.load("/games?imported=false");
setInterval(() => list.draw(), 10_000); // for the time left
read("/me/vacation").then(({ until }) => {
  if (until)
    byId("away-until").textContent = say("You are on vacation until {time}.", {
      time: when(until),
    });
  byId("away").hidden = !until;
});

/** The pages only feed `myGames`, which the stream keeps up to date. */
function content() {
  const mine = waitingOnMe();
  const others = myGames().filter((game) => !mine.includes(game) && game.status !== "cancelled");
  const isOver = (/** @type {ListedGame} */ game) => game.status === "finished" || game.out;
  const asking = others.filter((game) => questions(game).length);
  const groups = Object.entries({
    [say("Your turn")]: mine,
    [say("For you to decide")]: asking,
    [say("Waiting for others")]: others.filter((game) => !isOver(game) && !asking.includes(game)),
    [sayAs("list of games", "Finished")]: others.filter(isOver),
  }).filter(([, games]) => games.length);
  if (!groups.length)
    return [el("p", { class: "empty" }, say("No games yet. Start one, and it will be here."))];
  return groups.map(([title, games]) =>
    section(
      title,
      games.map((game) => row(game, games === mine || games === asking)),
    ),
  );
}

/**
 * @param {ListedGame} game
 * @param {boolean} mine
 */
function row(game, mine) {
  const entry = entryFor(game, catalog.results);
  const kind = game.daily ? say("Deal of the day") : rulesName(game, entry);
  const about = [entry.title, kind, game.match && say("Match"), unread(game)];
  const rules = [game.season && seasonName(game.season), ...about].filter(Boolean).join(" · ");
  const known = inboxEntry(game);
  return drawRow({ id: game.id, mine, who: rivals(game), rules, state: state(game, mine) }, [
    known?.last_move?.text,
    known && race(known, entry),
  ]);
}

/** @param {string} id */
function seasonName(id) {
  const season = seasons.find((each) => each.id === id);
  return season ? say("Season: {name}", { name: isolated(season.name) }) : say("Season");
}

/**
 * Give what a game asks of me, other than a move.
 * @param {ListedGame} game
 */
function questions(game) {
  const why = inboxEntry(game)?.why ?? [];
  return [
    why.includes("claim") && say("You can claim"),
    why.includes("draw") && say("Draw offered"),
    why.includes("pause") && say("Pause offered"),
  ].filter(Boolean);
}

/** @param {ListedGame} game */
function unread(game) {
  const { chat } = game;
  const count = chat && !chat.muted ? (inboxEntry(game)?.unread ?? chat.last - chat.seen) : 0;
  return count > 1
    ? sayCount("{count} new message", "{count} new messages", count)
    : count > 0 && say("New message");
}

/**
 * Say how each player stands, beginning with me.
 * @param {Api["InboxGame"]} game
 * @param {CatalogEntry} entry
 */
function race(game, entry) {
  const { race, you, left_seats } = game;
  if (!race || you === null) return "";
  const count = (/** @type {number} */ seat) => race[seat].toLocaleString(locale);
  const others = [...race.keys()].filter((seat) => seat !== you && !left_seats.includes(seat));
  const standings = [
    others.length ? say("you ({number})", { number: count(you) }) : count(you),
    ...others.map((seat) => `${nameOf(game, seat)}\u00a0(${count(seat)})`),
  ];
  return say("{label}: {standings}", { label: entry.race, standings: standings.join(" · ") });
}

/**
 * @param {ListedGame} game
 * @param {boolean} mine
 */
function state(game, mine) {
  if (game.status === "waiting") return mine ? say("Invitation") : say("Not begun");
  if (game.out) return say("You are out");
  if (game.result) return outcome(game);
  const known = inboxEntry(game);
  const time = timeLeft({ ...game, spare_from: known?.seq === game.seq ? known.spare_from : null });
  const isMyTurn = game.you !== null && game.to_move.includes(game.you);
  const said = [...questions(game), (isMyTurn || !mine) && time].filter(Boolean).join(" · ");
  return said || (mine ? sayAs("verb", "Play") : "");
}
