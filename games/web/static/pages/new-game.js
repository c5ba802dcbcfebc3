import { api, randomText, read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { askName, beSomebody, fieldsOf, onSubmit } from "../lib/forms.js";
import { capitalized } from "../lib/words.js";
import { optionField } from "./house-rules.js";
/** @import { CatalogEntry, Json } from "../lib/types.js" */

const FRIEND = "friend";

/** @type {CatalogEntry[]} */
const catalog = (await read("/catalog")).results;
const query = new URLSearchParams(location.search);
const entry = catalog.find(({ game }) => game === query.get("game")) ?? catalog[0];
const againstBots = query.get("against") === "bot";

let preset = entry.presets[0];
let opponents = [againstBots ? entry.bots[0] : FRIEND];
/** @type {Json} those that the player has changed */
let houseRules = {};
// New with each change, so that a second tap, or a second try, makes no second game.
let key = randomText();
const entropy = randomText();

const form = onSubmit("form", async (fields) => {
  await beSomebody(fields.name);
  const seconds = !entry.live && opponents.includes(FRIEND) && Number(fields.turn_seconds);
  const terms = {
    game: entry.game,
    options: chosenOptions(),
    opponents: opponents.map((who) => (who === FRIEND ? { invite: "link" } : { bot: who })),
    clock: seconds ? { turn_seconds: seconds, on_timeout: fields.on_timeout } : null,
    auto_pass: "auto_pass" in fields,
    entropy,
  };
  location.replace(`/games/${(await api("POST", "/games", terms, key)).id}`);
});

form.addEventListener("change", () => {
  key = randomText();
  showWhatApplies();
});
byId("short-field").addEventListener("change", () => {
  for (const name in entry.short_game) delete houseRules[name];
  drawHouseRules();
});
byId("short-field").hidden = !Object.keys(entry.short_game).length;
fill(
  byId("games"),
  ...catalog.map(({ game, title }) => {
    const href = `?${new URLSearchParams({ ...Object.fromEntries(query), game })}`;
    return el("a", { class: "button", href, "aria-current": game === entry.game && "page" }, title);
  }),
);
fill(
  byId("presets"),
  ...entry.presets.map((each) =>
    radio("preset", each === preset, [each.title, el("small", {}, each.description)], () => {
      preset = each;
      houseRules = {};
      drawSeats();
    }),
  ),
);
drawSeats();
showWhatApplies();
form.hidden = false;

function chosenOptions() {
  return { ...preset.options, ...("short" in fieldsOf(form) && entry.short_game), ...houseRules };
}

function drawSeats() {
  const sizes = preset.tables.map(({ seats }) => seats);
  const size = sizes.includes(opponents.length + 1) ? opponents.length + 1 : sizes[0];
  const choices = sizes.map((each) => radio("seats", each === size, [`${each}`], () => seat(each)));
  fill(byId("seats"), ...choices).hidden = sizes.length === 1;
  seat(size);
}

/** @param {number} players */
function seat(players) {
  opponents = Array.from({ length: players - 1 }, (_, n) => opponents[n] ?? opponents[0]);
  const schema = {
    enum: [FRIEND, ...entry.bots],
    "x-labels": ["A friend, by link", ...entry.bots.map((level) => `${capitalized(level)} bot`)],
  };
  const fields = opponents.map((who, n) => {
    const title = players === 2 ? "Opponent" : `Opponent ${n + 1}`;
    return optionField({ ...schema, title }, who, (chosen) => (opponents[n] = String(chosen)));
  });
  fill(byId("opponents"), ...fields);
  drawHouseRules();
}

function drawHouseRules() {
  const usual = preset.tables.find(({ seats }) => seats === opponents.length + 1)?.options;
  /** @type {Json} */
  const options = { ...usual, ...chosenOptions() };
  const fields = Object.entries(entry.options.properties)
    .filter(([name]) => !(name in preset.options))
    .map(([name, schema]) => optionField(schema, options[name], (now) => (houseRules[name] = now)));
  fill(byId("house-rules"), ...fields);
}

function showWhatApplies() {
  const withFriends = opponents.includes(FRIEND);
  askName(withFriends);
  byId("players-field").hidden = !opponents.length;
  byId("pass-field").hidden = !opponents.length || entry.live;
  byId("clock-field").hidden = !withFriends || entry.live;
  byId("timeout-field").hidden = !fieldsOf(form).turn_seconds;
  byId("submit").textContent = withFriends ? "Get the invitation link" : "Deal";
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {(Node | string)[]} label
 * @param {() => void} onchange
 */
function radio(name, checked, label, onchange) {
  const input = el("input", { type: "radio", name, checked, onchange });
  return el("label", { class: "check" }, input, el("span", {}, ...label));
}
