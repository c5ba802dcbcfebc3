import { api, randomText, read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { fieldsOf, onSubmit } from "../lib/forms.js";
import { say, sayAs } from "../lib/language.js";
import { chosenUntil, matchField } from "../lib/match-field.js";
import { askName, beSomebody } from "../lib/somebody.js";
import { departures, rulesName } from "../lib/words.js";
import { offerAutoPass } from "../play/auto-pass.js";
import { readChallenge } from "./challenge.js";
import { chosenClock, drawClockFields, setClock, showClock } from "./clock-fields.js";
import { houseRuleFields, optionField, radio } from "./house-rules.js";
import { pastOpponentField } from "./past-opponents.js";
import { offerRated } from "./rated-field.js";
import { drawSavedRules } from "./saved-rules.js";
/** @import { Api, CatalogEntry, Json } from "../lib/types.js" */

/** @type {Record<string, string>} */
const PEOPLE = {
  link: say("A friend, by link"),
  again: say("Someone I have played"),
  user: say("A player, by name"),
  anyone: say("Anyone who comes"),
};
/** @type {Record<string, string>} */
const BOTS = {
  easy: say("Easy bot"),
  normal: say("Normal bot"),
  expert: say("Expert bot"),
  master: say("Master bot"),
};

const query = new URLSearchParams(location.search);
const challenge = await readChallenge(query);
const catalog = (await read("/catalog")).results.filter(({ seats }) => !challenge || seats.max > 1);
const asked = query.get("game")?.toLowerCase();
let entry =
  catalog.find(({ game, other_names }) =>
    [game, ...other_names].some((name) => name.toLowerCase() === asked),
  ) ?? catalog[0];
const against = query.get("against");
if (challenge) PEOPLE.again = say("A member of the club");

let preset = entry.presets[0];
/** Who was chosen for each seat, including those that this game or table does not have. */
const wanted = [against === "bot" ? catalog[0].bots[0] : against === "anyone" ? against : "link"];
if (challenge) wanted[0] = "again";
/** @type {string[]} */
let opponents = [];
let players = 2;
/** @type {Record<string, string>} */
const usernames = {};
/** @type {Map<string, [Api["Preset"], Json]>} the rules chosen for each other game */
const setAside = new Map();
/** @type {Api["HouseRules"][]} */
let lastTimes = [];
/** @type {Api["PastOpponent"][]} */
let met = [];
/** @type {Api["SavedRules"][]} */
let saved = [];
/** @type {Json} those that the player has changed */
let houseRules = {};
// New with each change, so that a second tap, or a second try, makes no second game.
let key = randomText();
const entropy = randomText();

const form = onSubmit("form", async (fields) => {
  await beSomebody(fields.name);
  /** @type {Api["NewGame"]} */
  const terms = {
    game: /** @type {Api["NewGame"]["game"]} */ (entry.game),
    options: chosenOptions(),
    rules_name: fields.rules_name.trim(),
    opponents: opponents.map((who, n) => {
      if (who === "user") return { user: fields[`user-${n}`] };
      if (who === "again") return { player_id: fields[`again-${n}`] };
      return who in PEOPLE
        ? { invite: /** @type {Api["Opponent"]["invite"]} */ (who) }
        : { bot: who };
    }),
    clock: !entry.live && withPeople() ? chosenClock(form) : null,
    vacations: "vacations" in fields,
    auto_pass: "auto_pass" in fields,
    hints: "hints" in fields && !("rated" in fields), // its box may be ticked, and hidden
    rated: "rated" in fields,
    visibility: "public" in fields ? "public" : "private",
    club: challenge?.club,
    entropy: chosenOptions().winnable ? "" : entropy, // such a deal is shuffled already
  };
  const { game, options, rules_name: name } = terms;
  if (name)
    await api("POST", "/me/saved-rules", { name, game, options, seats: opponents.length + 1 });
  const id =
    opponents.length && fields.match !== "single"
      ? (await api("POST", "/matches", { ...terms, until: chosenUntil(fields) }, key)).games[0]
      : (await api("POST", "/games", terms, key)).id;
  location.replace(`/games/${id}`);
});

form.addEventListener("change", () => {
  key = randomText();
  showWhatApplies();
});
byId("short-field").addEventListener("change", () => {
  for (const name in entry.short_game) delete houseRules[name];
  drawHouseRules();
});
byId("as-last-time").addEventListener("click", () => {
  const last = lastTime();
  if (last) useAgain(last);
});

const games = catalog.map((each) =>
  radio("game", each === entry, [each.title, each.summary], () => choose(each)),
);
fill(byId("games"), ...games);
fill(byId("match-field"), matchField("single"));
drawClockFields(form);
if (document.body.dataset.me !== undefined) {
  [{ results: lastTimes }, { results: met }, { results: saved }] = await Promise.all([
    read("/me/house-rules"),
    read("/me/opponents?limit=200"),
    read("/me/saved-rules"),
  ]);
}
choose(entry);
showWhatApplies();
form.hidden = false;

/** @param {CatalogEntry} chosen */
function choose(chosen) {
  setAside.set(entry.game, [preset, houseRules]);
  entry = chosen;
  [preset, houseRules] = setAside.get(entry.game) ?? [entry.presets[0], {}];
  query.set("game", entry.game);
  history.replaceState(null, "", `?${query}`);
  const last = lastTime();
  const rules = last
    ? rulesName({ options: last.options, seats: { length: last.seats } }, entry)
    : "";
  fill(byId("as-last-time"), say("As last time: {rules}", { rules })).hidden = !last;
  byId("short-field").hidden = !Object.keys(entry.short_game).length;
  form.rules_name.value = "";
  drawSavedRules(saved, entry.game, (rules) => useAgain({ ...rules, rules_name: rules.name }));
  offerAutoPass(entry);
  drawPresets();
  drawSeats();
}

function withPeople() {
  return opponents.some((who) => who in PEOPLE);
}

function lastTime() {
  return lastTimes.find(({ game }) => game === entry.game);
}

/** @param {Omit<Api["HouseRules"], "clock" | "vacations"> & Partial<Api["HouseRules"]>} last */
function useAgain({ options, seats, rules_name, clock, vacations }) {
  const last = departures({ options, seats: { length: seats } }, entry);
  preset = last.preset ?? preset;
  houseRules = Object.fromEntries(last.changed.map((name) => [name, options[name]]));
  form.short.checked = false;
  form.rules_name.value = rules_name ?? "";
  if (clock) {
    setClock(form, clock);
    form.vacations.checked = vacations;
  }
  players = seats;
  drawPresets();
  drawSeats();
  byId("house").toggleAttribute("open", last.changed.length > 0 || Boolean(rules_name));
  form.dispatchEvent(new Event("change"));
}

function drawPresets() {
  const choices = entry.presets.map((each) =>
    radio("preset", each === preset, [each.title, each.description], () => {
      preset = each;
      houseRules = {};
      form.rules_name.value = "";
      drawSeats();
    }),
  );
  fill(byId("presets"), ...choices);
}

function chosenOptions() {
  return { ...preset.options, ...("short" in fieldsOf(form) && entry.short_game), ...houseRules };
}

function drawSeats() {
  const sizes = preset.tables.map(({ seats }) => seats);
  const size = sizes.includes(players) ? players : sizes[0];
  const choices = sizes.map((each) =>
    radio("seats", each === size, [`${each}`], () => seat((players = each))),
  );
  fill(byId("seats"), ...choices).hidden = sizes.length === 1;
  seat(size);
}

/** @param {number} size */
function seat(size) {
  opponents = Array.from({ length: size - 1 }, (_, n) => wanted[n] ?? wanted[0]);
  const ways = challenge
    ? ["again"]
    : [...Object.keys(PEOPLE).filter((who) => who !== "again" || met.length), ...entry.bots];
  const schema = { enum: ways, "x-labels": ways.map((who) => PEOPLE[who] ?? BOTS[who] ?? who) };
  const fields = opponents.flatMap((who, n) => {
    const title = seatTitle(n + 1, size);
    const name = `user-${n}`;
    const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
    const username = el("input", { name, value: usernames[name] ?? "", required: true, ...plain });
    username.dataset.field = `opponents.${n}`;
    username.addEventListener("input", () => (usernames[name] = username.value));
    return [
      optionField(
        { ...schema, title },
        who,
        (chosen) => (wanted[n] = opponents[n] = String(chosen)),
      ),
      el("label", { id: name }, say("Their username"), username),
      pastOpponentField(challenge?.members ?? met, n),
    ];
  });
  fill(byId("opponents"), ...fields);
  drawHouseRules();
}

/**
 * @param {number} seat
 * @param {number} size
 */
function seatTitle(seat, size) {
  if (size === 2) return say("Opponent");
  if (!preset.options.partners) return say("Opponent {number}", { number: seat });
  return seat === 2 ? say("Your partner") : say("Opponent {number}", { number: (seat + 1) / 2 });
}

function drawHouseRules() {
  const table = { entry, preset, seats: opponents.length + 1, chosen: chosenOptions };
  /** @param {(name: string) => boolean} offers */
  const fields = (offers) =>
    houseRuleFields({ ...table, offers }, (name, now) => (houseRules[name] = now));
  const winnable = fields((name) => name === "winnable"); // people look for it beside the suits
  fill(byId("winnable-field"), ...winnable).hidden = !winnable.length;
  fill(byId("house-rules"), ...fields((name) => name !== "winnable"));
}

function showWhatApplies() {
  askName(withPeople());
  opponents.forEach((who, n) => {
    for (const way of ["user", "again"]) {
      const field = byId(`${way}-${n}`);
      field.hidden = who !== way;
      field.querySelector("input, select")?.toggleAttribute("disabled", who !== way);
    }
  });
  byId("players-field").hidden = byId("match-field").hidden = !opponents.length;
  byId("match-field").toggleAttribute("disabled", !opponents.length);
  byId("clock-field").hidden = byId("hints-field").hidden = !withPeople() || entry.live;
  showClock(form);
  offerRated({ entry, preset, options: chosenOptions(), seats: opponents.length + 1 });
  const verb = withPeople() ? sayAs("verb", "Invite") : sayAs("verb", "Deal");
  byId("submit").textContent = opponents.includes("link") ? say("Get the invitation link") : verb;
}
