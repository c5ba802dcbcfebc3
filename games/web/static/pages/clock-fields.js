/** A form's clock: three paces, each of which fills in the fields under "More". */

import { byId, el, fill } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { dayName, DAYS, ownZone, pace, zoneName } from "../lib/pace.js";
import { duration } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

const DAY = 86_400;

// A season's form starts from another choice than a game's, since it waits for no claim.
const on_timeout = /** @type {Api["Clock"]["on_timeout"]} */ (
  document.querySelector("[name=on_timeout] [selected]")?.getAttribute("value")
);

/** @type {[name: string, about: string, clock: Api["Clock"]][]} */
const PACES = [
  [
    say("Brisk"),
    say("1 day a turn, and a week of spare time"),
    { turn_seconds: DAY, on_timeout, spare_seconds: 7 * DAY },
  ],
  [say("Steady"), say("3 days a turn"), { turn_seconds: 3 * DAY, on_timeout }],
  [
    say("Easy-going"),
    say("3 days a turn, weekends off"),
    {
      turn_seconds: 3 * DAY,
      on_timeout,
      rests: { time_zone: ownZone(), days: ["sat", "sun"] },
    },
  ],
];

/** @param {HTMLFormElement} form */
export function drawClockFields(form) {
  const paces = PACES.map(([name, about, clock]) => {
    const input = el("input", {
      type: "radio",
      name: "pace",
      onchange: () => setClock(form, clock),
    });
    return el("label", { class: "check" }, input, el("span", {}, name, el("small", {}, about)));
  });
  fill(byId("paces"), ...paces);
  const days = DAYS.map((value) => {
    const box = el("input", { type: "checkbox", name: "rest_days", value });
    return el("label", { class: "check" }, box, dayName(value, "short"));
  });
  fill(byId("rest-days"), ...days);
  const zones = Intl.supportedValuesOf("timeZone");
  fill(form.time_zone, ...zones.map((value) => el("option", { value }, zoneName(value))));
  select(form.time_zone, ownZone(), zoneName(ownZone()));
}

/**
 * @param {HTMLFormElement} form
 * @param {Api["Clock"]} clock
 */
export function setClock(form, { turn_seconds, on_timeout, spare_seconds = 0, rests }) {
  select(form.turn_seconds, `${turn_seconds}`, duration(turn_seconds));
  select(form.spare_seconds, `${spare_seconds}`, duration(spare_seconds));
  form.on_timeout.value = on_timeout;
  for (const box of form.rest_days) box.checked = Boolean(rests?.days?.includes(box.value));
  form.nights.checked = Boolean(rests?.hours);
  if (rests?.hours) {
    form.rest_start.value = rests.hours.start;
    form.rest_end.value = rests.hours.end;
  }
  if (rests) select(form.time_zone, rests.time_zone, zoneName(rests.time_zone));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Api["Clock"] | null}
 */
export function chosenClock(form) {
  const turn_seconds = Number(form.turn_seconds.value);
  const spare_seconds = Number(form.spare_seconds.value);
  const days = DAYS.filter((_, n) => form.rest_days[n].checked);
  const hours = form.nights.checked && { start: form.rest_start.value, end: form.rest_end.value };
  const rests = {
    time_zone: form.time_zone.value,
    ...(days.length > 0 && { days }),
    ...(hours && { hours }),
  };
  if (!turn_seconds) return null;
  return {
    turn_seconds,
    on_timeout: form.on_timeout.value,
    ...(spare_seconds > 0 && { spare_seconds }),
    ...((days.length > 0 || hours) && { rests }),
  };
}

/** @param {HTMLFormElement} form */
export function showClock(form) {
  const clock = chosenClock(form);
  const isChosen = PACES.map(([, , each]) => JSON.stringify(each) === JSON.stringify(clock));
  isChosen.forEach((chosen, n) => (form.pace[n].checked = chosen));
  const isPlain = isChosen.includes(true) && form.vacations.checked;
  fill(byId("own-pace"), pace(clock, form.vacations.checked)).hidden = isPlain;
  byId("limit-fields").hidden = !clock;
  byId("night-fields").hidden = !form.nights.checked;
  byId("zone-field").hidden = !clock?.rests;
}

/**
 * @param {HTMLSelectElement} field
 * @param {string} value which another client may have chosen, so the list may lack it
 * @param {string} label
 */
function select(field, value, label) {
  if (![...field.options].some((option) => option.value === value))
    field.append(el("option", { value }, label));
  field.value = value;
}
