/** A match's score above the table, and a game's ending with its standings in the bar. */

import { read, Refused } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { locale, say, sayCount, withElements } from "../lib/language.js";
import { counts, goal } from "../lib/match-words.js";
import { watchCode } from "../lib/watching.js";
import { bareName, names } from "../lib/words.js";
import { endingOfTry } from "./daily.js";
import { ending, wasItLuck } from "./ending.js";
import { withWin } from "./win.js";
/** @import { Api, CatalogEntry, Game } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Bar, TableScript } from "./types.js" */

const LOOK_EVERY_MS = 5000;

await new Promise((onload) => {
  const href = new URL("../css/score.css", import.meta.url).href;
  document.head.append(el("link", { rel: "stylesheet", href, onload, onerror: onload }));
});

export class Score {
  /** @type {Api["Match"] | undefined} */
  #match;
  #askedAt = -Infinity;
  #askedAtTheEnd = false;
  #isAsking = false;
  #strip = el("p", { id: "score", hidden: true });
  #standings = el("ol", { id: "standings", "aria-label": say("Standings"), hidden: true });
  #sitting;
  #entry;
  #changed;

  /**
   * @param {Sitting} sitting
   * @param {CatalogEntry} entry
   * @param {() => void} changed
   */
  constructor(sitting, entry, changed) {
    this.#sitting = sitting;
    this.#entry = entry;
    this.#changed = changed;
    byId("show-menu").after(this.#strip);
    byId("detail").before(this.#standings);
  }

  /** @param {boolean} isPaused at the end of a round, which has the bar for now */
  draw(isPaused) {
    const game = this.#sitting.connection.latest;
    // The table may still be acting out the last moves, or may be ahead of the server.
    const isOver = Boolean(game.result && this.#sitting.game.result);
    const places = isOver && !isPaused ? standings(game) : [];
    draw(this.#standings, ...places).hidden = !places.length;
    // Under a match's result, they could be taken for its score.
    if (game.match) this.#standings.dataset.label = say("This game:");
    if (game.match && !watchCode) this.#keepUp(game.match, isOver);
    if (this.#match) draw(this.#strip, ...strip(this.#match)).hidden = false;
  }

  /**
   * @param {TableScript} script
   * @returns {Bar}
   */
  ending(script) {
    const game = this.#sitting.connection.latest;
    const link = this.#entry.analysis && wasItLuck(game);
    const bar = { ...ending(this.#sitting, script, this.#match), link };
    if (game.daily && game.you !== null) return withWin(endingOfTry(bar, game, game.daily), game);
    // A link opens only its own game, and not the match.
    return game.match && !watchCode
      ? { ...bar, ...afterTheGame(bar, game, this.#match) }
      : withWin(bar, game);
  }

  /**
   * The score changes when this game ends. After that, its stream says nothing of later ones.
   * @param {string} id
   * @param {boolean} isOver
   */
  async #keepUp(id, isOver) {
    const mayGoOn = isOver && this.#match?.current_game && !document.hidden;
    const isOld = mayGoOn && performance.now() - this.#askedAt > LOOK_EVERY_MS;
    const isDue = this.#askedAt < 0 || (isOver && !this.#askedAtTheEnd) || isOld;
    if (this.#isAsking || !isDue) return;
    this.#isAsking = true;
    this.#askedAtTheEnd = isOver;
    try {
      this.#match = await read(`/matches/${id}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error; // the bar says so if she has been signed out
    }
    this.#askedAt = performance.now();
    this.#isAsking = false;
    this.#changed();
  }
}

/**
 * @param {Api["Match"]} match
 */
function strip(match) {
  // The earlier games of a series had their players in other seats.
  const seated = { seats: match.scores, you: match.you };
  const each = counts(match).map((count, seat) =>
    el("span", {}, ...scoreOf(seated, seat, el("b", {}, count))),
  );
  return [el("small", {}, goal(match)), ...each];
}

/** @param {Game} game */
function standings(game) {
  if (["abandoned", "retired"].includes(game.result?.reason ?? "")) return [];
  const inOrder = [...(game.standings ?? [])].sort((a, b) => a.place - b.place);
  return inOrder.map(({ seat, place, points }, row) => {
    const isBare = row > 0 && inOrder.length > 3; // in a crowd, the first says what the numbers are
    const inFull = sayCount("{count} point", "{count} points", points);
    const scored = el("b", {}, isBare ? points.toLocaleString(locale) : inFull);
    if (inOrder.length === 1) return el("li", {}, scored);
    return el("li", {}, `${place.toLocaleString(locale)}. `, ...scoreOf(game, seat, scored));
  });
}

/**
 * A name may end in a number, as "Easy bot 1" does, so a space would not part it from its score.
 * @param {{seats: {name: string | null}[], you: number | null}} table
 * @param {number} seat
 * @param {HTMLElement} score
 */
function scoreOf(table, seat, score) {
  const name =
    seat === table.you ? el("bdi", { class: "you" }, say("You")) : cuttable(bareName(table, seat));
  return withElements(say("{name}: {score}"), { name, score });
}

/**
 * A name that is cut short keeps the number that tells it from its namesakes.
 * @param {string} name
 */
function cuttable(name) {
  const stem = name.replace(/ (\d|\(\d\))$/, "");
  const both = new DocumentFragment();
  both.append(el("bdi", {}, stem), name.slice(stem.length));
  return both;
}

/**
 * @param {Bar} bar
 * @param {Game} game
 * @param {Api["Match"]} [match]
 * @returns {Partial<Bar>}
 */
function afterTheGame(bar, game, match) {
  if (!match || match.current_game === game.id) return { buttons: [] }; // it is being read again
  const next = match.current_game ?? match.games[match.games.indexOf(game.id) + 1];
  if (next) {
    return { buttons: [{ label: say("Next game"), does: `/games/${next}`, primary: true }] };
  }
  const gone = match.scores.filter(({ left }) => left).map(({ seat }) => seat);
  const leavers = gone.length > 0 && say("Left the match: {names}.", { names: names(game, gone) });
  return {
    headline: verdict(match.winners, game),
    detail: [bar.detail, leavers].filter(Boolean).join(" "),
    mood: game.you !== null && match.winners.includes(game.you) ? "won" : "over",
  };
}

/**
 * @param {number[]} winners
 * @param {Game} game
 */
function verdict(winners, game) {
  if (!winners.length) return say("Nobody won the match");
  if (game.you !== null && winners.includes(game.you)) return say("You won the match");
  const who = names(game, winners, 2);
  return winners.length > 1
    ? say("{names} won the match", { names: who })
    : say("{name} won the match", { name: who });
}
