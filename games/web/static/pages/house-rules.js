/** Fields for a game's options, drawn from their JSON Schema. */

import { el, fill } from "../lib/dom.js";
import { say } from "../lib/language.js";
/** @import { Api, CatalogEntry, Json } from "../lib/types.js" */

const MOST_CHOICES = 30;

/**
 * Give a field for each option that no preset decides.
 * @param {object} table
 * @param {CatalogEntry} table.entry
 * @param {Api["Preset"]} table.preset
 * @param {number} table.seats
 * @param {() => Json} table.chosen
 * @param {(name: string) => boolean} [table.offers] by default all
 * @param {(name: string, value: unknown) => void} change
 */
export function houseRuleFields({ entry, preset, seats, chosen, offers = () => true }, change) {
  const usual = preset.tables.find((table) => table.seats === seats)?.options;
  /** @returns {Json} */
  const options = () => ({ ...usual, ...chosen() });
  return Object.entries(/** @type {Record<string, Json>} */ (entry.options.properties))
    .filter(([name]) => offers(name) && !entry.presets.some((each) => name in each.options))
    .map(([name, schema]) => {
      const changed = (/** @type {unknown} */ now) => change(name, now);
      const field = schema["x-each-seat"]
        ? seatsField(schema, options()[name], changed, { seats, options })
        : optionField(schema, options()[name], changed, options());
      field.querySelector("input, select, textarea")?.setAttribute("data-field", `options.${name}`);
      return field;
    });
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {[title: string, about?: string]} label
 * @param {() => void} onchange
 */
export function radio(name, checked, [title, about], onchange) {
  const input = el("input", { type: "radio", name, checked, onchange });
  const words = el("span", {}, title, about && el("small", {}, about));
  return el("label", { class: "check" }, input, words);
}

/**
 * @param {Json} schema
 * @param {any} given
 * @param {(value: unknown) => void} changed
 * @param {Json} [others] the other options, under which some of a list's choices may not apply
 * @returns {HTMLElement}
 */
export function optionField(schema, given, changed, others = {}) {
  const value = given ?? schema.default;
  if (isTypedIn(schema)) {
    /** @param {{target: HTMLTextAreaElement}} event */
    const onchange = ({ target }) => changed(target.value.trim() || null);
    const text = el("textarea", { rows: 3, spellcheck: "false", onchange }, value);
    return el("label", { class: "field" }, schema.title, el("small", {}, schema.description), text);
  }
  if (schema.type === "array") {
    const choices = choicesOf(schema.items).filter((choice) => {
      const needs = schema["x-only-with"]?.[String(choice.value)] ?? {};
      return Object.keys(needs).every((name) => others[name] === needs[name]);
    });
    const ticked = () => choices.filter((_, n) => boxes[n].checked).map((each) => each.value);
    /** @type {HTMLInputElement[]} */
    const boxes = choices.map((choice) =>
      el("input", {
        type: "checkbox",
        checked: value.includes(choice.value),
        onchange: () => changed(ticked()),
      }),
    );
    const labels = boxes.map((box, n) => el("label", { class: "check" }, box, choices[n].label));
    const group = { role: "group", "aria-label": schema.title };
    return el("div", group, schema.title, el("div", { class: "pair" }, ...labels));
  }
  if (schema.maximum - schema.minimum > MOST_CHOICES) {
    const range = { min: schema.minimum, max: schema.maximum, required: true };
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => changed(target.valueAsNumber);
    return el(
      "label",
      {},
      schema.title,
      el("input", { type: "number", value, onchange, ...range }),
    );
  }
  const choices = choicesOf(schema);
  const select = el(
    "select",
    { onchange: (event) => changed(choices[event.target.selectedIndex].value) },
    ...choices.map((choice) => el("option", { selected: choice.value === value }, choice.label)),
  );
  return el("label", {}, schema.title, select);
}

/**
 * An option with a value for each seat. It is an empty list until its box is ticked.
 * @param {Json} schema
 * @param {unknown[] | undefined} given perhaps for a table of another size
 * @param {(value: unknown) => void} changed
 * @param {{seats: number, options: () => Json}} table
 */
function seatsField(schema, given, changed, { seats, options }) {
  const rows = el("div", { class: "rows" });
  /** @param {unknown[] | undefined} kept the values to start from, or none to turn it off */
  const show = (kept) => {
    const usual = options()[schema["x-each-seat"]];
    const values = Array.from({ length: kept ? seats : 0 }, (_, seat) => kept?.[seat] ?? usual);
    const fields = values.map((value, seat) => {
      const title = seat ? say("Player {number}", { number: seat + 1 }) : say("You");
      return optionField({ ...schema.items, title }, value, (now) => {
        values[seat] = now;
        changed([...values]);
      });
    });
    fill(rows, ...fields).hidden = !kept;
    changed([...values]);
  };
  const checked = Boolean(given?.length);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => show(target.checked ? [] : undefined);
  const box = el("input", { type: "checkbox", checked, onchange });
  const words = el("span", {}, schema.title, el("small", {}, schema.description));
  show(checked ? given : undefined);
  return el("div", {}, el("label", { class: "check" }, box, words), rows);
}

/**
 * Only a deal is given as free text.
 * @param {Json} schema
 */
export function isTypedIn(schema) {
  return !schema.enum && schema.type.includes("string");
}

/** @param {Json} schema */
function choicesOf(schema) {
  /** @type {unknown[]} */
  const values =
    schema.enum ??
    Array.from({ length: schema.maximum - schema.minimum + 1 }, (_, n) => schema.minimum + n);
  return values.map((value, n) => ({ value, label: String(schema["x-labels"]?.[n] ?? value) }));
}
