/** How a game ended, from the reader's side, and what can come next. */

import { api, insist, randomText, read, readExport, Refused } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { beSomebody } from "../lib/somebody.js";
import { isSealed, seasonPage, watchCode } from "../lib/watching.js";
import { names, outcome } from "../lib/words.js";
import { nextGame } from "./next-game.js";
/** @import { Api, Game, GameEvent } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Bar, TableScript } from "./types.js" */

const RETRY_KEY = randomText(); // so that a second tap makes no second game
const LOOK_EVERY_MS = 3000;
const LONGEST_DETAIL = 140;
const HARDLY_BEGUN = 10; // events

/** @type {Game | undefined} as it was last seen */
let rematchSeen;
let lookedAt = -Infinity;

/**
 * @param {Sitting} sitting
 * @param {TableScript} script
 * @param {Api["Match"]} [match]
 * @returns {Bar}
 */
export function ending({ game, connection, seq }, script, match) {
  const { you, seats, result } = game;
  if (game.rated) import("./rating-change.js").then((it) => it.showRatingChange(connection.latest));
  const bots = seats.every(({ bot, seat }) => bot || seat === you);
  const form = `/new?game=${game.game}${bots ? "&against=bot" : ""}`;
  const fresh = { label: say("New game"), does: form, primary: seats.length === 1 || you === null };
  const season = seasonPage(game);
  const again = season
    ? { label: say("Go to the season"), does: season, primary: true }
    : seats.length === 1
      ? {
          label: result?.winners.length ? say("Same deal") : say("Try again"),
          does: () => sameDeal(game),
        }
      : rematch(connection.latest, match);
  const how = howItEnded(game, connection.events.get(seq));
  return {
    headline: outcome(game),
    detail: [script.epilogue?.(game, how) ?? how, "news" in again && again.news]
      .filter(Boolean)
      .join(" "),
    mood: you !== null && result?.winners.includes(you) ? "won" : "over",
    buttons: [
      nextGame(game.id) ?? (!season && fresh),
      ...(season || (you !== null && result?.reason !== "retired")
        ? [again, "series" in again && again.series]
        : []),
    ],
  };
}

/** @param {Game} game one whose rules have an analysis */
export function wasItLuck(game) {
  const { id, seq, seats } = game;
  if (seats.length !== 2 || seq <= HARDLY_BEGUN || isSealed(game) || watchCode) return false;
  return el("a", { href: `/games/${id}/replay?review#${seq}` }, say("Was it luck?"));
}

/**
 * @param {Game} game
 * @param {GameEvent} [last]
 */
function howItEnded(game, last) {
  if (!last) return "";
  const { type, seat, text } = last;
  if (type === "retire" && seat !== null) {
    return seat === game.you
      ? say("You left the site, so this game counts for nobody.")
      : say("{name} no longer plays here, so this game counts for nobody.", {
          name: names(game, [seat]),
        });
  }
  if (type === "resign" && seat !== null) return resignation(game, seat);
  // The bar has no room for a long event, such as a showdown.
  return text.length > LONGEST_DETAIL ? whoWon(game) : text;
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function resignation(game, seat) {
  const { winners = [], reason } = game.result ?? {};
  const [own, name] = [seat === game.you, names(game, [seat])];
  if (reason === "abandoned") {
    return own ? say("You left before the deal.") : say("{name} left before the deal.", { name });
  }
  if (game.you === null || !winners.length || winners.includes(game.you)) {
    return own ? say("You resigned.") : say("{name} resigned.", { name });
  }
  const who = names(game, winners, 1);
  if (winners.length > 1) {
    return own
      ? say("You resigned, so {winners} won.", { winners: who })
      : say("{name} resigned, so {winners} won.", { name, winners: who });
  }
  return own
    ? say("You resigned, so {winner} won.", { winner: who })
    : say("{name} resigned, so {winner} won.", { name, winner: who });
}

/** @param {Game} game */
function whoWon(game) {
  const winners = game.result?.winners ?? [];
  const others = winners.filter((seat) => seat !== game.you);
  const who = names(game, others, 1);
  if (!others.length) return ""; // the headline has said it all
  if (others.length < winners.length) return say("You share the win with {names}.", { names: who });
  return others.length > 1
    ? say("{names} won.", { names: who })
    : say("{name} won.", { name: who });
}

/**
 * A rematch is another game, of which this one's stream says nothing more.
 * @param {Game} game
 * @param {Api["Match"]} [match] the one that it has ended
 */
function rematch(game, match) {
  const asked = rematchSeen?.id === game.rematch ? rematchSeen : undefined;
  const mayChange = game.rematch && (!asked || asked.status === "waiting");
  if (mayChange && !document.hidden && performance.now() - lookedAt > LOOK_EVERY_MS) {
    lookedAt = performance.now();
    read(`/games/${game.rematch}`).then(
      (now) => (rematchSeen = now),
      () => {},
    );
  }
  const does = () => goTo(async () => (await api("POST", `/games/${game.id}/rematch`)).id);
  if (!asked || asked.status === "cancelled" || asked.you === null) {
    if (match)
      return { label: say("New match"), does: () => sameMatch(game, match), primary: true };
    const offer = async () => (await import("./match-dialogs.js")).offerSeries(game);
    const series = { label: say("Keep score"), does: offer };
    return { label: say("Rematch"), does, primary: true, series };
  }
  if (!asked.seats[asked.you].joined && asked.match) {
    const news = say("{name} wants to play on, and keep score.", { name: names(asked, [0]) });
    return { label: say("See the invitation"), does: `/games/${asked.id}`, primary: true, news };
  }
  if (!asked.seats[asked.you].joined) {
    return {
      label: say("Join rematch"),
      does,
      primary: true,
      news: say("{name} wants a rematch.", { name: names(asked, [0]) }),
    };
  }
  const news = asked.status === "waiting" && say("The rematch waits for the others.");
  return { label: say("Go to rematch"), does: `/games/${asked.id}`, primary: true, news };
}

/**
 * @param {Game} game
 * @param {Api["Match"]} match
 */
function sameMatch({ id }, { until }) {
  return goTo(
    async () => (await api("POST", `/games/${id}/series`, { until }, RETRY_KEY)).games[0],
  );
}

/** @param {() => Promise<string>} request it makes the next game, and gives its id */
async function goTo(request) {
  try {
    location.assign(`/games/${await insist(request)}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    openDialog(say("No rematch"), el("p", {}, error.message));
  }
}

/** @param {Game} game a finished solitaire, whose export has the seed of its deal */
async function sameDeal({ id, game, options }) {
  const { seed } = await readExport(`/games/${id}`);
  await beSomebody();
  const fresh = await insist(() => api("POST", "/games", { game, options, seed }, RETRY_KEY));
  location.assign(`/games/${fresh.id}`);
}
