/** What a player's chat apps and a club's channel share: the choice of app, and a line for a place. */

import { askFirst } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { textField } from "../lib/editing.js";
import { isolated, say, sayAs } from "../lib/language.js";
import { when } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

/** @type {Record<string, {title: string, how: string, example?: string}>} */
export const APPS = {
  telegram: {
    title: "Telegram",
    how: say("You get a link to this site's bot: open it, and press Start."),
  },
  discord: {
    title: "Discord",
    how: say(
      "In a channel's settings, open Integrations, then Webhooks, make a new webhook and copy its URL.",
    ),
    example: "https://discord.com/api/webhooks/…",
  },
  slack: {
    title: "Slack",
    how: say(
      "At api.slack.com/apps, make an app, turn on Incoming Webhooks, add one for a channel and copy its URL.",
    ),
    example: "https://hooks.slack.com/services/…",
  },
  ntfy: {
    title: "ntfy",
    how: say(
      "In the ntfy app, subscribe to a topic that nobody could guess, on ntfy.sh or your own server, and give its address.",
    ),
    example: "https://ntfy.sh/…",
  },
};

/**
 * Give the fields `kind` and `url`, and the button that sends them.
 * @param {string[]} kinds
 * @param {string} legend
 * @param {Record<string, string>} [hows] in place of the usual help for an app
 */
export function appFields(kinds, legend, hows = {}) {
  const choices = kinds.map((value, place) => {
    const onchange = () => explain(value);
    const radio = el("input", { type: "radio", name: "kind", value, checked: !place, onchange });
    return el("label", { class: "check" }, radio, el("span", {}, APPS[value].title));
  });
  const apps = el("fieldset", { class: "choices apps" }, el("legend", {}, legend), ...choices);
  const plain = { name: "url", inputmode: "url", maxlength: 400, autocapitalize: "none" };
  const [help, address, button] = [el("p"), textField(say("Its address"), plain), el("button")];
  const url = /** @type {HTMLInputElement} */ (address.querySelector("input"));
  explain(kinds[0]);
  return { fields: [apps, help, address], button };

  /** @param {string} kind */
  function explain(kind) {
    const { title, how, example } = APPS[kind];
    help.textContent = hows[kind] ?? how;
    button.textContent = say("Link {app}", { app: title });
    address.hidden = url.disabled = !example;
    url.placeholder = example ?? "";
    url.dispatchEvent(new Event("input", { bubbles: true })); // an error was for another app
  }
}

/**
 * @param {Api["Channel"] | Api["ClubChannel"]} place
 * @param {object} own
 * @param {string} own.about what goes there
 * @param {() => Promise<unknown>} own.test
 * @param {() => Promise<unknown>} [own.choose]
 * @param {() => Promise<unknown>} own.remove
 */
export function describePlace(place, { about, test, choose, remove }) {
  const { kind, name, url, link, link_expires_at, last_success_at, added_by } = place;
  const [{ title }, isLinked] = [APPS[kind], !link_expires_at];
  return {
    name: name ? say("{label}: {text}", { label: title, text: isolated(name) }) : title,
    notes: [
      url,
      link && link_expires_at && linkHelp(link, when(link_expires_at)),
      isLinked && about,
      added_by && say("Added by the app {app}.", { app: isolated(added_by) }),
      last_success_at && say("Last reached {time}.", { time: when(last_success_at) }),
    ],
    trouble: place.off_because ? `${say("Switched off.")} ${place.off_because}` : place.error,
    link: link ? { text: say("Open Telegram"), href: link } : null,
    actions: {
      [sayAs("verb", "Test")]: isLinked && test,
      [say("Choose notices")]: isLinked && (choose ?? false),
      [say("Remove")]: async () => (place.status !== "on" || (await confirmRemoval())) && remove(),
    },
  };
}

/**
 * @param {string} link
 * @param {string} time
 */
function linkHelp(link, time) {
  return link.includes("?startgroup=")
    ? say("Open the link and choose the group. It works once, until {time}.", { time })
    : say("Open the link and press Start. It works once, until {time}.", { time });
}

function confirmRemoval() {
  const consequence = say("Nothing more is sent there, until you link it again.");
  return askFirst(say("Remove this chat app?"), consequence, say("Yes, remove it"));
}
