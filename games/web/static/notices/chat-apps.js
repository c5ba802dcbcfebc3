/** Linking chat apps, and choosing what goes to each. */

import { api, read } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { checkboxes, edit } from "../lib/editing.js";
import { onSubmit } from "../lib/forms.js";
import { say, sayAs } from "../lib/language.js";
import { managed } from "../lib/managed-list.js";
import { noteTimeZone } from "../lib/somebody.js";
import { KINDS } from "./kinds.js";
import { APPS, appFields, describePlace } from "./places.js";
/** @import { Api } from "../lib/types.js" */

export const drawChannels = managed(byId("channels"), "/me/channels", describe, "");

const form = onSubmit("chat-apps", async ({ kind, url }) => {
  const channel = await api("POST", "/me/channels", {
    kind: /** @type {Api["NewChannel"]["kind"]} */ (kind),
    url,
  });
  form.url.value = "";
  await Promise.all([noteTimeZone(), drawChannels()]);
  if (channel.link) return void byId("channels").querySelector("a")?.focus();
  await api("POST", `/me/channels/${channel.id}/test`);
  return say("Added. A test is on its way.");
});

read("/me/channels").then(({ kinds }) => {
  const { fields, button } = appFields(kinds, sayAs("chat app", "Add one"));
  byId("channels").after(...fields);
  form.append(button);
  form.hidden = false;
});

/** @param {Api["Channel"]} channel */
function describe(channel) {
  const titles = Object.entries(KINDS).filter(([each]) => channel.notices.includes(each));
  return describePlace(channel, {
    about: summary(titles.map(([, title]) => title)),
    test: () => test(channel.id),
    choose: () => choose(channel),
    remove: () => api("DELETE", `/me/channels/${channel.id}`),
  });
}

/** @param {string[]} titles */
function summary(titles) {
  if (titles.length === Object.keys(KINDS).length) return say("Every kind of notice.");
  return titles.join(" · ") || say("No notices are chosen.");
}

/** @param {string} id */
async function test(id) {
  await api("POST", `/me/channels/${id}/test`);
  form.querySelector(".done")?.replaceChildren(say("It is on its way."));
}

/** @param {Api["Channel"]} channel */
function choose({ id, kind, notices }) {
  const legend = el("legend", {}, say("Tell me of"));
  const boxes = el(
    "fieldset",
    { class: "ticks" },
    legend,
    ...checkboxes("notices", KINDS, notices),
  );
  return edit(APPS[kind].title, [boxes], (given) =>
    api("PATCH", `/me/channels/${id}`, {
      notices: /** @type {Api["ChannelChange"]["notices"]} */ (given.getAll("notices")),
    }),
  );
}
