/** A game, move by move, on its own table. */

import { colourOf, drawChances, drawChart } from "../history/chart.js";
import { showFairness, showSeal } from "../history/fair-deal.js";
import { downloadLinks } from "../history/downloads.js";
import { Luck } from "../history/luck.js";
import { playBack } from "../history/playback.js";
import { Review } from "../history/review.js";
import { api, read, readExport, Refused } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { byId, el, fill, showTemplate } from "../lib/dom.js";
import { say, withElements } from "../lib/language.js";
import { keepDestination } from "../lib/somebody.js";
import { byLink, isSealed, watchCode } from "../lib/watching.js";
import { nameOf } from "../lib/words.js";
import { cardFace, cardName } from "../play/cards.js";
import { showLinks } from "../play/links.js";
import { showNote } from "../play/note.js";
import { shortName } from "../play/plate.js";
import { loadTable } from "../play/tables.js";
import { watchTheWin } from "../play/win.js";
/** @import { Api, CatalogEntry, Game, Json, OneOf, Position } from "../lib/types.js" */

const path = /** @type {const} */ (`/games/${location.pathname.split("/")[2]}`);
const query = new URLSearchParams(location.search);
const showsWin = query.has("win"); // the solver's, not the player's

try {
  const [game, catalog, positions] = await Promise.all([
    read(byLink(path)),
    read("/catalog"),
    showsWin ? read(byLink(`${path}/win`)).then((win) => win.positions) : readAll(),
  ]);
  const entry = catalog.results.find((each) => each.game === game.game);
  if (positions.length) await show(game, /** @type {CatalogEntry} */ (entry), positions);
  else showTemplate("missing");
} catch (error) {
  if (!(error instanceof Refused && ["not_found", "no_win"].includes(error.code))) throw error;
  showTemplate(watchCode ? "ended-link" : "missing");
  keepDestination();
}

async function readAll() {
  /** @type {Position[]} */
  const positions = [];
  for (let more = true; more;) {
    const page = await read(byLink(`${path}/positions?after=${positions.length}&as_you=true`));
    positions.push(...page.results);
    more = Boolean(page.next);
  }
  return positions;
}

/**
 * @param {Game} game
 * @param {CatalogEntry} entry
 * @param {Position[]} positions
 */
async function show(game, entry, positions) {
  const script = await loadTable(game.game);
  // A link for watching opens no hand, even of a finished game, and so lists nobody's moves.
  const isOpen = positions.some(({ legal_moves }) => legal_moves.flat().length > 0);
  const reviewed = entry.review && game.result && !game.sealed_until && (isOpen || !watchCode);
  const misses = reviewed ? (await read(byLink(`${path}/review`))).results : [];
  const review = new Review(game, positions, misses, script);
  const analysed = reviewed && entry.analysis && game.seats.length === 2;
  const luck = analysed ? new Luck(game, positions, script, go) : null;
  showTemplate("replaying");
  byId("heading").textContent = game.imported
    ? say("{game} (imported)", { game: entry.title })
    : showsWin
      ? say("The solver's win")
      : entry.title;
  const still = { move() {}, mayMove: () => false, notice() {}, speak() {} };
  const board = script.layOut(byId("table"), game, still);
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  slider.max = String(positions.length);
  fill(byId("chart"), drawChart(positions, entry.race));

  /** @param {number} seq */
  const roundAt = (seq) =>
    (seq && script.roundEnded?.({ ...game, view: positions[seq - 1].view })?.round) || 0;

  /** @param {number} wanted */
  function go(wanted) {
    slider.valueAsNumber = wanted;
    const seq = slider.valueAsNumber;
    const { event, view, to_move, race } = positions[seq - 1];
    const result = seq === game.seq && !showsWin ? game.result : null;
    board.draw(
      { ...game, seq, view: ownView(game, view), to_move, result, legal_moves: [] },
      [],
      false,
      { paused: roundAt(seq) > roundAt(seq - 1) },
    );
    const missed = luck?.tell(seq) ?? review.tell(seq);
    const verdict = result && luck?.analysis && el("mark", {}, " ", ...luck.verdict());
    fill(byId("told"), missed ? el("mark", {}, missed) : event.text, verdict);
    slider.ariaValueText = say("{number} of {total}", { number: seq, total: positions.length });
    drawHands(game, view);
    const scores = race.map((count, seat) => {
      const words = say("{name}: {score}", { score: count });
      const name = showsWin ? say("The solver") : shortName(game, seat);
      const score = el("span", {}, ...withElements(words, { name }));
      score.style.color = colourOf(seat);
      return score;
    });
    const chance = luck?.chanceAt(seq);
    fill(byId("legend"), entry.race, ...scores, chance && el("span", {}, ...chance));
  }

  const step = (/** @type {number} */ by) => go(slider.valueAsNumber + by);
  // Browsers limit how often the address may change, so it waits for the slider to stop.
  const note = () => history.replaceState(null, "", `#${slider.value}`);
  slider.addEventListener("input", () => step(0));
  slider.addEventListener("change", note);
  byId("back").addEventListener("click", () => step(-1));
  byId("onward").addEventListener("click", () => step(1));
  addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target !== slider && !document.querySelector("dialog")) step(by);
  });
  byId("show-review").hidden = !reviewed;
  byId("show-review").addEventListener("click", () => review.show(go, luck?.report));
  byId("show-menu").hidden = false;
  byId("show-menu").addEventListener("click", () => showMenu(game, slider.valueAsNumber));
  addEventListener("hashchange", () => go(Number(location.hash.slice(1)) || 1));
  go(Number(location.hash.slice(1)) || 1);
  if (showsWin) playBack(slider, go);
  if (reviewed && query.has("review")) review.show(go, luck?.report);
  const analysis = await luck?.load();
  if (!luck || !analysis) return;
  byId("chart").append(drawChances(analysis, luck.seat, positions.length));
  step(0);
}

/**
 * A board draws only its own player's hand. The others go in the strip above it.
 * @param {Game} game
 * @param {OneOf<Api["View"]>} view
 */
function ownView({ you }, view) {
  /** @type {<P>(player: P, seat: number) => P} */
  const hidden = (player, seat) => (seat === you ? player : { ...player, hand: null });
  return /** @type {Api["View"]} */ ({ ...view, players: view.players?.map(hidden) });
}

/**
 * @param {Game} game
 * @param {OneOf<Api["View"]>} view
 */
function drawHands(game, view) {
  const { seats, you } = game;
  const open = seats.filter(({ seat }) => seat !== you && view.players?.[seat]?.hand);
  const hands = open.map(({ seat }) => {
    const cards = view.players?.[seat].hand ?? [];
    const name = nameOf(game, seat);
    const label = cards.length
      ? say("{name} holds {cards}", { name, cards: cards.map(cardName).join(", ") })
      : say("{name} holds nothing", { name });
    return el(
      "div",
      { role: "img", "aria-label": label },
      shortName(game, seat),
      el("div", {}, ...cards.map(cardFace)),
    );
  });
  fill(byId("hands"), ...hands).hidden = !hands.length;
}

async function showChat() {
  const { game, chat } = await readExport(path);
  const lines = chat.map((/** @type {Json} */ { seat, text }) =>
    el("li", {}, el("small", {}, game.seats[seat].name), el("bdi", {}, text)),
  );
  openDialog(
    say("Chat"),
    lines.length ? el("ol", { class: "story" }, ...lines) : say("Nothing was said."),
  );
}

/**
 * @param {Game} game
 * @param {number} at the move that is on the table
 */
function showMenu(game, at) {
  const { id, you, result, imported } = game;
  const toTable = el("a", { class: "button", href: byLink(path) }, say("Go to the table"));
  if (watchCode || showsWin) return void openDialog(say("This game"), toTable);
  const seated = you !== null && !imported;
  const win = watchTheWin(game);
  const check = () => (isSealed(game) ? showSeal(game) : showFairness(id));
  const remove = async () => {
    if (
      !(await askFirst(
        say("Delete this game?"),
        say("You can import its file again."),
        say("Yes, delete it"),
      ))
    )
      return;
    await api("DELETE", path);
    location.replace("/history");
  };
  openDialog(
    say("This game"),
    seated &&
      result &&
      !isSealed(game) &&
      el("button", { onclick: () => showLinks(game, { at }) }, say("Share from this move")),
    seated && el("button", { onclick: () => showNote(game) }, say("My note")),
    result && el("button", { onclick: check }, say("Was this deal fair?")),
    win && el("a", { class: "button", href: win.does }, win.label),
    imported && el("button", { onclick: showChat }, say("Its chat")),
    !imported && toTable,
    el("h3", {}, say("Download")),
    el("div", { class: "actions" }, ...downloadLinks(`${path}/export`)),
    imported && el("button", { class: "danger", onclick: remove }, say("Delete")),
  );
}
