/** A club's channel in a chat app, on the club's page. Only its organisers see this. */

import { api, read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { isolated, language, say } from "../lib/language.js";
import { managedBy } from "../lib/managed-list.js";
import { appFields, describePlace } from "./places.js";
/** @import { Api } from "../lib/types.js" */

const LOOK_EVERY_MS = 3000;
const offered = /** @type {HTMLTemplateElement} */ (byId("languages")).content;
const LANGUAGES = new Map(
  [...offered.querySelectorAll("data")].map((each) => [each.value, each.textContent]),
);

/**
 * Fill `#club-channel`, and keep it up to date while it is shown.
 * @param {string} clubId
 */
export async function showChannel(clubId) {
  const path = /** @type {const} */ (`/clubs/${clubId}/channel`);
  const section = byId("club-channel");
  const list = el("ul", { class: "managed" });
  const done = el("p", { class: "done", role: "status" });
  const form = newForm((await read(path)).kinds);
  const redraw = managedBy(list, load, describe, "");
  const about = say(
    "It gets each season's results, standings, rulings and champion. Whoever can read there sees names, but never a card.",
  );
  fill(section, el("h2", {}, say("Results in a chat app")), el("p", {}, about), list, form, done);

  onSubmit(form.id, async (fields) => {
    const { channel } = await api("PUT", path, /** @type {Api["NewClubChannel"]} */ (fields));
    form.url.value = "";
    if (!channel?.link) await test();
    await redraw();
    /** @type {HTMLElement | null} */ (list.querySelector("a, button"))?.focus();
  });
  await redraw();
  section.classList.add("panel");
  section.hidden = false;
  // A link is used in another app, and a test ends later, so the line changes by itself.
  setInterval(() => !document.hidden && list.offsetHeight && redraw(), LOOK_EVERY_MS);

  async function load() {
    try {
      const { channel } = await read(path);
      form.hidden = Boolean(channel);
      list.hidden = !channel;
      if (!channel || channel.error) done.textContent = "";
      return channel ? [channel] : [];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return []; // she has just stopped being an organiser
    }
  }

  async function test() {
    await api("POST", `${path}/test`);
    done.textContent = say("It is on its way.");
  }

  /** @param {Api["ClubChannel"]} channel */
  function describe(channel) {
    const about = say("Set by {name}. Language: {language}.", {
      name: isolated(channel.set_by),
      language: LANGUAGES.get(channel.language) ?? channel.language,
    });
    return describePlace(channel, { about, test, remove: () => api("DELETE", path) });
  }
}

/** @param {string[]} kinds */
function newForm(kinds) {
  const { fields, button } = appFields(kinds, say("Chat app"), {
    telegram: say("You get a link to this site's bot: open it, and choose the club's group."),
  });
  const options = [...LANGUAGES].map(([value, name]) =>
    el("option", { value, lang: value, selected: value === language }, name),
  );
  return el(
    "form",
    { id: "new-channel", class: "editing" },
    ...fields,
    el(
      "label",
      { class: "field" },
      say("Language"),
      el("select", { name: "language" }, ...options),
    ),
    el("small", {}, say("It ends if you stop being an organiser.")),
    el("p", { class: "error", role: "alert" }),
    button,
  );
}
