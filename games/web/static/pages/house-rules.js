/** Fields for a game's options, drawn from their JSON Schema. */

import { el } from "../lib/dom.js";
/** @import { Json } from "../lib/types.js" */

const MOST_CHOICES = 30;

/**
 * @param {Json} schema
 * @param {any} value
 * @param {(value: unknown) => void} changed
 */
export function optionField(schema, value, changed) {
  if (!schema.enum && schema.type.includes("string")) {
    /** @param {{target: HTMLTextAreaElement}} event */
    const onchange = ({ target }) => changed(target.value.trim() || null);
    const text = el("textarea", { rows: 3, spellcheck: "false", onchange }, value);
    return el("label", { class: "field" }, schema.title, el("small", {}, schema.description), text);
  }
  if (schema.type === "array") {
    const choices = choicesOf(schema.items);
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

/** @param {Json} schema */
function choicesOf(schema) {
  /** @type {unknown[]} */
  const values =
    schema.enum ??
    Array.from({ length: schema.maximum - schema.minimum + 1 }, (_, n) => schema.minimum + n);
  return values.map((value, n) => ({ value, label: String(schema["x-labels"]?.[n] ?? value) }));
}
