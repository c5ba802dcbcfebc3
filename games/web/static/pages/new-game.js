import { api, randomText, read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { askName, beSomebody, fieldsOf, onSubmit } from "../lib/forms.js";
import { capitalized, duration, rulesName } from "../lib/words.js";
import { offerAutoPass } from "../play/auto-pass.js";
import { optionField } from "./house-rules.js";
/** @import { Api, Json } from "../lib/types.js" */

/** @type {Record<string, string>} */
const PEOPLE = {
  link: "A friend, by link",
  user: "A player, by name",
  anyone: "Anyone who comes",
};

const catalog = (await read("/catalog")).results;
const query = new URLSearchParams(location.search);
const entry = catalog.find(({ game }) => game === query.get("game")) ?? catalog[0];
const against = query.get("against");

let preset = entry.presets[0];
let opponents = [against === "bot" ? entry.bots[0] : against === "anyone" ? against : "link"];
/** @type {Json} those that the player has changed */
let houseRules = {};
// New with each change, so that a second tap, or a second try, makes no second game.
let key = randomText();
const entropy = randomText();

const form = onSubmit("form", async (fields) => {
  await beSomebody(fields.name);
  const seconds = !entry.live && withPeople() && Number(fields.turn_seconds);
  const on_timeout = /** @type {Api["NewClock"]["on_timeout"]} */ (fields.on_timeout);
  /** @type {Api["NewGame"]} */
  const terms = {
    game: /** @type {Api["NewGame"]["game"]} */ (entry.game),
    options: chosenOptions(),
    opponents: opponents.map((who, n) => {
      if (who === "user") return { user: fields[`user-${n}`] };
      return who in PEOPLE
        ? { invite: /** @type {Api["Opponent"]["invite"]} */ (who) }
        : { bot: who };
    }),
    clock: seconds ? { turn_seconds: seconds, on_timeout } : null,
    vacations: "vacations" in fields,
    auto_pass: "auto_pass" in fields,
    hints: "hints" in fields,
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
offerAutoPass(entry);
drawPresets();
drawSeats();
showWhatApplies();
if (document.body.dataset.me !== undefined) await offerLastRules();
form.hidden = false;

function withPeople() {
  return opponents.some((who) => who in PEOPLE);
}

async function offerLastRules() {
  const all = (await read("/me/house-rules")).results;
  const last = all.find(({ game }) => game === entry.game);
  if (!last) return;
  const name = rulesName({ options: last.options, seats: { length: last.seats } }, entry);
  const button = fill(byId("as-last-time"), `As last time: ${name}`);
  button.addEventListener("click", () => useAgain(last));
  button.hidden = false;
}

/** @param {Api["HouseRules"]} last */
function useAgain({ options, seats, clock, vacations }) {
  /** @param {Json} some */
  const unlike = (some) =>
    Object.keys(some).filter((name) => `${some[name]}` !== `${options[name]}`);
  preset = entry.presets.find((each) => !unlike(each.options).length) ?? preset;
  const usual = preset.tables.find((table) => table.seats === seats)?.options ?? options;
  houseRules = Object.fromEntries(unlike(usual).map((name) => [name, options[name]]));
  form.short.checked = false;
  if (clock) {
    const seconds = `${clock.turn_seconds}`;
    if (!form.querySelector(`[name=turn_seconds] [value="${seconds}"]`)) {
      form.turn_seconds.append(el("option", { value: seconds }, duration(clock.turn_seconds)));
    }
    form.turn_seconds.value = seconds;
    form.on_timeout.value = clock.on_timeout;
    form.vacations.checked = vacations;
  }
  seat(seats);
  drawPresets();
  drawSeats();
  byId("house").toggleAttribute("open", unlike(usual).length > 0);
  form.dispatchEvent(new Event("change"));
}

function drawPresets() {
  const choices = entry.presets.map((each) =>
    radio("preset", each === preset, [each.title, el("small", {}, each.description)], () => {
      preset = each;
      houseRules = {};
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
  const size = sizes.includes(opponents.length + 1) ? opponents.length + 1 : sizes[0];
  const choices = sizes.map((each) => radio("seats", each === size, [`${each}`], () => seat(each)));
  fill(byId("seats"), ...choices).hidden = sizes.length === 1;
  seat(size);
}

/** @param {number} players */
function seat(players) {
  opponents = Array.from({ length: players - 1 }, (_, n) => opponents[n] ?? opponents[0]);
  const schema = {
    enum: [...Object.keys(PEOPLE), ...entry.bots],
    "x-labels": [
      ...Object.values(PEOPLE),
      ...entry.bots.map((level) => `${capitalized(level)} bot`),
    ],
  };
  const typed = fieldsOf(form);
  const fields = opponents.flatMap((who, n) => {
    const title = players === 2 ? "Opponent" : `Opponent ${n + 1}`;
    const name = `user-${n}`;
    const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
    const username = el("input", { name, value: typed[name] ?? "", required: true, ...plain });
    return [
      optionField({ ...schema, title }, who, (chosen) => (opponents[n] = String(chosen))),
      el("label", { id: name }, "Their username", username),
    ];
  });
  fill(byId("opponents"), ...fields);
  drawHouseRules();
}

function drawHouseRules() {
  const usual = preset.tables.find(({ seats }) => seats === opponents.length + 1)?.options;
  /** @type {Json} */
  const options = { ...usual, ...chosenOptions() };
  const fields = Object.entries(/** @type {Record<string, Json>} */ (entry.options.properties))
    .filter(([name]) => !(name in preset.options))
    .map(([name, schema]) => optionField(schema, options[name], (now) => (houseRules[name] = now)));
  fill(byId("house-rules"), ...fields);
}

function showWhatApplies() {
  askName(withPeople());
  opponents.forEach((who, n) => {
    byId(`user-${n}`).hidden = who !== "user";
    byId(`user-${n}`)
      .querySelector("input")
      ?.toggleAttribute("disabled", who !== "user");
  });
  byId("players-field").hidden = !opponents.length;
  byId("clock-field").hidden = byId("hints-field").hidden = !withPeople() || entry.live;
  byId("timeout-field").hidden = byId("vacations-field").hidden = !fieldsOf(form).turn_seconds;
  const verb = withPeople() ? "Invite" : "Deal";
  byId("submit").textContent = opponents.includes("link") ? "Get the invitation link" : verb;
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
