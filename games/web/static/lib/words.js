import { isolated, locale, say, sayAs, sayCount } from "./language.js";
/** @import { CatalogEntry, ListedGame } from "./types.js" */

const LIST = new Intl.ListFormat(locale);
const CHOICES = new Intl.ListFormat(locale, { type: "disjunction" });
const UNITS = new Intl.ListFormat(locale, { type: "unit", style: "narrow" });
const WHEN = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

/** @param {string[]} words */
export function listed(words) {
  return LIST.format(words);
}

/** @param {string[]} words */
export function either(words) {
  return CHOICES.format(words);
}

/**
 * A length of time, rounded down unless it is within a hair of the next hour.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds === 86_400 || seconds === 3600) return measured(1, seconds > 3600 ? "day" : "hour");
  const hours = Math.floor(seconds / 3600 + 0.02);
  if (hours >= 48) {
    const days = measured(Math.floor(hours / 24), "day");
    return hours % 24 ? UNITS.format([days, measured(hours % 24, "hour")]) : days;
  }
  if (seconds >= 2 * 3600) return measured(hours, "hour");
  if (seconds >= 2 * 60) return measured(Math.floor(seconds / 60), "minute");
  return measured(Math.floor(seconds), "second");
}

/**
 * @param {number} count
 * @param {"day" | "hour" | "minute" | "second"} unit
 */
function measured(count, unit) {
  return count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * A moment, in this device's time zone.
 * @param {string} time
 */
export function when(time) {
  return WHEN.format(new Date(time));
}

/**
 * Give a seat's name, with a number if another seat has it too.
 * @param {Pick<ListedGame, "seats">} game
 * @param {number} seat
 */
export function nameOf(game, seat) {
  return isolated(bareName(game, seat));
}

/**
 * The same, for an element that isolates the name itself.
 * @param {{seats: {name: string | null}[]}} game
 * @param {number} seat
 */
export function bareName({ seats }, seat) {
  const { name } = seats[seat];
  if (name === null) return say("a friend");
  const alike = seats.filter((each) => each.name?.toLowerCase() === name.toLowerCase());
  return alike.length > 1 ? `${name} (${alike.indexOf(seats[seat]) + 1})` : name;
}

/**
 * Name some seats, and say if a program plays for one. A crowd is cut short.
 * @param {ListedGame} game
 * @param {number[]} seats
 * @param {number} [most]
 */
export function names(game, seats, most = 3) {
  return listed(someNames(game, seats, most));
}

/**
 * @param {ListedGame} game
 * @param {number[]} seats
 * @param {number} most
 */
function someNames(game, seats, most) {
  const all = seats.map((seat) => {
    const name = nameOf(game, seat);
    return game.seats[seat].bot_account ? say("{name} (bot)", { name }) : name;
  });
  if (all.length <= most) return all;
  const shown = Math.max(most - 1, 1);
  return [...all.slice(0, shown), sayCount("{count} other", "{count} others", all.length - shown)];
}

/**
 * Say how a game ended, from the reader's side.
 * @param {ListedGame} game
 */
export function outcome(game) {
  const winners = game.result?.winners ?? [];
  if (["abandoned", "retired"].includes(game.result?.reason ?? "")) return say("Called off");
  if (game.seats.length === 1 && !winners.length) return say("Not won");
  if (!winners.length) return say("A draw");
  if (game.you === null) {
    const who = names(game, winners, 1);
    return winners.length > 1
      ? say("{names} won", { names: who })
      : say("{name} won", { name: who });
  }
  return winners.includes(game.you) ? say("You won") : say("You lost");
}

/** @param {ListedGame} game */
export function rivals(game) {
  const others = game.seats.map(({ seat }) => seat).filter((seat) => seat !== game.you);
  const noneHasCome = others.length > 1 && others.every((seat) => game.seats[seat].name === null);
  if (noneHasCome) return sayCount("{count} free seat", "{count} free seats", others.length);
  if (!others.length) return say("Solitaire");
  const [first, ...rest] = someNames(game, others, 3);
  return listed([game.seats[others[0]].name === null ? say("A friend") : first, ...rest]);
}

/**
 * @param {{game: string}} played
 * @param {CatalogEntry[]} catalog
 */
export function entryFor({ game }, catalog) {
  return /** @type {CatalogEntry} */ (catalog.find((each) => each.game === game));
}

/**
 * Find a game's preset, and the options in which it differs from that.
 * @param {{options: Record<string, unknown>, seats: {length: number}}} game
 * @param {CatalogEntry} entry
 */
export function departures({ options, seats }, entry) {
  /** @type {(others: Record<string, unknown>) => (name: string) => boolean} */
  const differs = (others) => (name) => String(others[name]) !== String(options[name]);
  const preset = entry.presets
    .filter((each) => !Object.keys(each.options).some(differs(each.options)))
    .at(-1);
  const usual = preset?.tables.find((table) => table.seats === seats.length)?.options ?? options;
  // The game's own names are gone through, since the preset leaves some out at their defaults.
  return { preset, changed: Object.keys(options).filter(differs(usual)) };
}

/**
 * Name a game's rules by its preset, and by how they differ from it.
 * @param {{options: Record<string, unknown>, seats: {length: number}}} game
 * @param {CatalogEntry} entry
 */
export function rulesName(game, entry) {
  const { preset, changed } = departures(game, entry);
  const shortening = Object.entries(entry.short_game);
  const short =
    shortening.length > 0 && shortening.every(([name, value]) => game.options[name] === value);
  const house = changed.some((name) => name !== "winnable" && !(short && name in entry.short_game));
  return [
    preset?.title,
    short && sayAs("a game's length", "short"),
    game.options.winnable && say("winnable"),
    house && say("house rules"),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Others are warned of a chosen deal. Its creator may only have opened the guided game.
 * @param {Pick<ListedGame, "you">} game
 */
export function aboutChosenDeal({ you }) {
  return you === 0
    ? say("This game has a set deal, as a guided or a repeated game does, and no fresh shuffle.")
    : say("The deal was fixed by the game's creator, who may know the cards.");
}
