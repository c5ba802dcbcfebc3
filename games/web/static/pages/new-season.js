import { showOutside } from "../clubs/following.js";
import { api, read } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { locale } from "../lib/language.js";
import { chosenUntil, matchField } from "../lib/match-field.js";
import { departures } from "../lib/words.js";
import { chosenClock, drawClockFields, showClock } from "./clock-fields.js";
import { houseRuleFields, isTypedIn, radio } from "./house-rules.js";
import { drawSavedRules } from "./saved-rules.js";
/** @import { Api, CatalogEntry, Json } from "../lib/types.js" */

const clubId = location.pathname.split("/")[2];
const [{ results: catalog }, { results: saved }] = await Promise.all([
  read("/catalog"),
  read("/me/saved-rules"),
]);
const games = catalog.filter((each) => !each.live && presetsForTwo(each).length);
const savedForTwo = saved.filter(({ seats }) => seats === 2);

let entry = games[0];
let preset = presetsForTwo(entry)[0];
/** @type {Json} those that the organiser has changed */
let houseRules = {};

const form = onSubmit("form", async (fields) => {
  const { id } = await api("POST", `/clubs/${clubId}/seasons`, {
    name: fields.title,
    format: fields.format === "knockout" ? "knockout" : "round_robin",
    game: entry.game,
    options: chosenOptions(),
    clock: chosenClock(form),
    vacations: "vacations" in fields,
    until: chosenUntil(fields),
    playoff: Number(fields.playoff) || null,
    games_at_once: Number(fields.games_at_once) || undefined,
    starts_at: fields.starts_at ? new Date(fields.starts_at).toISOString() : null,
  });
  location.replace(`/seasons/${id}`);
});

form.addEventListener("change", showWhatApplies);
byId("short-field").addEventListener("change", () => {
  for (const name in entry.short_game) delete houseRules[name];
  drawHouseRules();
});

const month = new Date().toLocaleDateString(locale, { month: "long", year: "numeric" });
form.querySelector("[name=title]")?.setAttribute("value", month);
const choices = games.map((each) =>
  radio("game", each === entry, [each.title, each.summary], () => choose(each)),
);
fill(byId("games"), ...choices);
fill(byId("match-field"), matchField("single"));
form.match.querySelector("[value=series]").remove(); // a pairing has to end
drawClockFields(form);
choose(entry);
showWhatApplies();
await read(`/clubs/${clubId}`).then(() => (form.hidden = false), showOutside);

/** @param {CatalogEntry} game */
function presetsForTwo({ presets }) {
  return presets.filter(({ tables }) => tables.some(({ seats }) => seats === 2));
}

function chosenOptions() {
  return { ...preset.options, ...(form.short.checked && entry.short_game), ...houseRules };
}

/** @param {CatalogEntry} chosen */
function choose(chosen) {
  entry = chosen;
  byId("short-field").hidden = !Object.keys(entry.short_game).length;
  drawSavedRules(savedForTwo, entry.game, useSaved);
  usePreset(presetsForTwo(entry)[0]);
  drawPresets();
}

/** @param {Api["SavedRules"]} rules */
function useSaved({ options }) {
  const found = departures({ options, seats: { length: 2 } }, entry);
  const kept = found.changed.filter(isForBothSeats);
  form.short.checked = false;
  usePreset(found.preset ?? preset, Object.fromEntries(kept.map((name) => [name, options[name]])));
  drawPresets();
  byId("house").toggleAttribute("open", kept.length > 0);
}

/**
 * @param {Api["Preset"]} chosen
 * @param {Json} [changed]
 */
function usePreset(chosen, changed = {}) {
  [preset, houseRules] = [chosen, changed];
  drawHouseRules();
}

function drawPresets() {
  const presets = presetsForTwo(entry).map((each) =>
    radio("preset", each === preset, [each.title, each.description], () => usePreset(each)),
  );
  fill(byId("presets"), ...presets);
}

function drawHouseRules() {
  const table = { entry, preset, seats: 2, chosen: chosenOptions, offers: isForBothSeats };
  fill(byId("house-rules"), ...houseRuleFields(table, (name, now) => (houseRules[name] = now)));
}

/**
 * A season gives out the seats, so it can have no handicap and no deal that is known.
 * @param {string} option
 */
function isForBothSeats(option) {
  const schema = /** @type {Record<string, Json>} */ (entry.options.properties)[option];
  return !("x-each-seat" in schema || isTypedIn(schema));
}

function showWhatApplies() {
  const isKnockout = form.format.value === "knockout";
  byId("round-robin-fields").hidden = isKnockout;
  form.playoff.disabled = form.games_at_once.disabled = isKnockout;
  showClock(form);
  byId("own-pace").hidden = false; // no pace's name tells what becomes of a late player
}
