import { locale, say, sayCount } from "./language.js";
import { listed, nameOf } from "./words.js";
/** @import { Api, Game } from "./types.js" */

/** @param {Pick<Api["Match"], "until">} match */
export function goal({ until }) {
  const { wins, points, games } = until ?? {};
  if (wins) return sayCount("A match to {count} win", "A match to {count} wins", wins);
  if (points) return sayCount("A match to {count} point", "A match to {count} points", points);
  if (games) return sayCount("A match of {count} game", "A match of {count} games", games);
  return say("A series with no end");
}

/**
 * Give each seat's number by which the match is decided.
 * @param {Api["Match"]} match
 */
export function counts({ until, scores }) {
  return scores.map(({ wins, points }) => (until?.points ? points : wins).toLocaleString(locale));
}

/**
 * Give the terms of a match that has not begun, with any games that it counts already.
 * @param {Api["Match"]} match
 * @param {Game} game its first
 */
export function invitation(match, game) {
  const each = counts(match).map((number, seat) =>
    seat === game.you
      ? say("{number} for you", { number })
      : say("{number} for {name}", { name: nameOf(game, seat), number }),
  );
  const score = say("The score: {scores}.", { scores: listed(each) });
  return match.games.length > 1 ? `${goal(match)}. ${score}` : goal(match);
}
