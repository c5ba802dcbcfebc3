/** A season's games that are being played: mine, and those that I can watch. */

import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { say, sayCount } from "../lib/language.js";
import { myGames, waitingOnMe } from "../lib/my-games.js";
import { timeLeft } from "../lib/pace.js";
import { linkRow } from "../pages/game-row.js";
import { between, roundName } from "./pairing-words.js";
import { isMe } from "./view.js";
/** @import { Api } from "../lib/types.js" */
/** @import { View } from "./view.js" */

const FEW = 6;

/** @param {View} view */
export function drawMyGames({ season }) {
  const open = season.pairings.filter(({ players, outcome }) => !outcome && players.some(isMe));
  const rows = open.filter(({ current_game }) => current_game).map((each) => myRow(each, season));
  const toCome = open.length - rows.length;
  const later = sayCount(
    "{count} more pairing is to come. It is dealt when both players are free.",
    "{count} more pairings are to come. Each is dealt when both players are free.",
    toCome,
  );
  draw(
    byId("my-games"),
    rows.length > 0 && el("ul", { class: "games" }, ...rows),
    toCome > 0 && el("small", {}, later),
  ).parentElement?.toggleAttribute("hidden", !open.length || season.status !== "active");
}

/**
 * @param {Api["Pairing"]} pairing
 * @param {Api["Season"]} season
 */
function myRow(pairing, season) {
  const game = myGames().find(({ id }) => id === pairing.current_game);
  const mine = waitingOnMe().some((each) => each === game);
  return linkRow(`/games/${pairing.current_game}`, {
    mine,
    who: pairing.players.find((player) => !isMe(player))?.name ?? "",
    rules: [roundName(pairing, season), game && timeLeft(game)].filter(Boolean).join(" · "),
    state: mine ? say("Your turn") : say("Under way"),
  });
}

/** @param {View} view */
export function drawOtherGames({ season }) {
  const rows = season.pairings
    .filter(({ current_game, players }) => current_game && !players.some(isMe))
    .map((pairing) =>
      linkRow(`/games/${pairing.current_game}`, {
        mine: false,
        who: between(pairing),
        rules: roundName(pairing, season),
        state: say("Watch"),
      }),
    );
  const part = byId("others");
  const [summary, list] = part.children;
  if (part.hidden) part.toggleAttribute("open", rows.length <= FEW);
  part.hidden = !rows.length;
  draw(summary, sayCount("{count} game to watch", "{count} games to watch", rows.length));
  draw(list, ...rows);
}
