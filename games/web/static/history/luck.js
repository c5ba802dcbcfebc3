/** Was it the cards? The chance of winning over a game, and what moved it. */

import { read, Refused } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { locale, say, sayCount, withElements } from "../lib/language.js";
import { byLink } from "../lib/watching.js";
import { nameOf } from "../lib/words.js";
import { drawSteps, inWords } from "../play/hint.js";
import { drawChances } from "./chart.js";
import { seenAt } from "./review.js";
/** @import { Api, Game, Position } from "../lib/types.js" */
/** @import { TableScript } from "../play/types.js" */

const ASK_AGAIN_MS = 2000;
const CLEARLY = 2; // one cause is named alone if it gave this many times as much as the other
const NEXT_TO_NOTHING = 0.02; // a lead that is within the model's error

const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
const signed = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }).format;
const inPoints = (/** @type {number} */ share) => Math.round(100 * share);

export class Luck {
  /** @type {Api["Analysis"] | undefined} */
  analysis;
  /** The review shows this, and it is filled in when the analysis comes. */
  report = el("section", { class: "luck" }, el("p", {}, say("Working out luck and skill…")));

  /**
   * @param {Game} game
   * @param {Position[]} positions
   * @param {TableScript} script
   * @param {(seq: number) => void} go
   */
  constructor(game, positions, script, go) {
    this.game = game;
    this.positions = positions;
    this.script = script;
    this.go = go;
  }

  async load() {
    const path = byLink(`/games/${this.game.id}/analysis`);
    try {
      while (!(this.analysis = /** @type {Api["Analysis"]} */ (await read(path)))) {
        await new Promise((done) => setTimeout(done, ASK_AGAIN_MS));
      }
      this.report.replaceChildren(...this.#drawReport(this.analysis));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.report.replaceChildren(el("p", {}, error.message));
    }
    return this.analysis;
  }

  /** The seat whose chance is shown: the reader's own, if she played. */
  get seat() {
    return this.game.you ?? 0;
  }

  /** @param {number} seq */
  chanceAt(seq) {
    const latest = this.analysis?.chances.filter((each) => each.seq <= seq).at(-1);
    return latest && this.#named(chanceWords(latest.seats[this.seat], this.game.you), this.seat);
  }

  /**
   * Say what would have been better, if a position is a turning point.
   * @param {number} seq
   */
  tell(seq) {
    const point = this.analysis?.turning_points.find((each) => each.seq === seq);
    const steps = point && inWords(point.better, this.#seenAt(point), this.script);
    return steps && say("A turning point. Better: {moves}.", { moves: steps.join("; ") });
  }

  /** Say in a sentence how the game was decided. */
  verdict() {
    const { result, you } = this.game;
    if (!this.analysis || !result) return [];
    const { chances, seats } = this.analysis;
    const [winner] = result.winners;
    if (winner === undefined) return [say("Nobody won, so neither cards nor play decided it.")];
    if (["resigned", "timeout"].includes(result.reason)) {
      const chance = percent(chances[chances.length - 2].seats[winner]);
      return this.#named(endedEarly(chance, winner === you), winner);
    }
    const luck = seats[winner].luck - seats[1 - winner].luck;
    const skill = seats[winner].skill - seats[1 - winner].skill;
    return this.#named(decidedBy(winner === you)[cause(luck, skill)], winner);
  }

  /** @param {Api["Analysis"]} analysis */
  #drawReport(analysis) {
    const rows = analysis.seats.map(({ seat, luck, skill }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, el("bdi", {}, nameOf(this.game, seat))),
        ...[luck, skill].map((share) => el("td", {}, signed(inPoints(share)))),
      ),
    );
    const heads = [say("Player"), say("Luck"), say("Skill")];
    return [
      el("p", {}, el("strong", {}, ...this.verdict())),
      el(
        "figure",
        {},
        drawChances(analysis, this.seat, this.positions.length),
        el("figcaption", {}, ...this.#named(chanceTitle(this.game.you), this.seat)),
      ),
      el(
        "table",
        { class: "record" },
        el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
        el("tbody", {}, ...rows),
      ),
      el(
        "p",
        { class: "caveat" },
        say(
          "These are points of the chance to win. Luck is what the cards gave, and skill is what choices cost. A model estimates them, and it can be wrong: take a few points for nothing, and a better move for a suggestion.",
        ),
      ),
      ...analysis.turning_points.flatMap((point) => this.#drawTurningPoint(point)),
    ];
  }

  /** @param {Api["TurningPoint"]} point */
  #drawTurningPoint(point) {
    const { turn, seat, seq, played, better, cost } = point;
    const heading =
      seat === this.game.you
        ? say("Turn {turn}: You", { turn })
        : say("Turn {turn}: {name}", { turn });
    const onclick = () => {
      this.report.closest("dialog")?.close();
      this.go(seq);
    };
    return [
      el("h3", {}, ...this.#named(heading, seat)),
      el("p", {}, say("The moves were:")),
      drawSteps(played, this.#seenAt(point), this.script),
      el("p", {}, costWords(inPoints(cost))),
      drawSteps(better, this.#seenAt(point), this.script),
      el("button", { onclick }, say("Show this turning point")),
    ];
  }

  /** @param {Api["TurningPoint"]} point */
  #seenAt(point) {
    return seenAt(this.game, this.positions, point);
  }

  /**
   * @param {string} sentence
   * @param {number} seat
   */
  #named(sentence, seat) {
    return withElements(sentence, { name: el("bdi", {}, nameOf(this.game, seat)) });
  }
}

/**
 * @param {number} luck the winner's lead in it, which may be negative
 * @param {number} skill likewise
 */
export function cause(luck, skill) {
  if (Math.max(luck, skill) < NEXT_TO_NOTHING) return "neither";
  return luck > CLEARLY * skill ? "cards" : skill > CLEARLY * luck ? "play" : "both";
}

/** @param {number} points */
function costWords(points) {
  return points
    ? sayCount(
        "This would have been about {count} point better:",
        "This would have been about {count} points better:",
        points,
      )
    : say("This would have been a shade better:");
}

/**
 * @param {number} share
 * @param {number | null} you
 */
function chanceWords(share, you) {
  const chance = percent(share);
  return you === null
    ? say("{name}'s chance: {chance}", { chance })
    : say("Your chance: {chance}", { chance });
}

/** @param {number | null} you */
function chanceTitle(you) {
  return you === null
    ? say("{name}'s chance to win, from the deal to the end. Dotted lines are turning points.")
    : say("Your chance to win, from the deal to the end. Dotted lines are turning points.");
}

/**
 * @param {string} chance
 * @param {boolean} isYou
 */
function endedEarly(chance, isYou) {
  return isYou
    ? say("The game ended early, when your chance was about {chance}.", { chance })
    : say("The game ended early, when {name}'s chance was about {chance}.", { chance });
}

/** @param {boolean} isYou */
function decidedBy(isYou) {
  return isYou
    ? {
        cards: say("You won mostly by the cards."),
        play: say("You won mostly by better play."),
        both: say("You won by both better cards and better play."),
        neither: say("You won, though the model finds no lead in cards or in play."),
      }
    : {
        cards: say("{name} won mostly by the cards."),
        play: say("{name} won mostly by better play."),
        both: say("{name} won by both better cards and better play."),
        neither: say("{name} won, though the model finds no lead in cards or in play."),
      };
}
