import { api, read } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { onSubmit } from "../lib/forms.js";
import { isolated, locale, say, withElements } from "../lib/language.js";
import { managed } from "../lib/managed-list.js";
import { addDevice, keepSubscribed, pushObstacle, subscribe, subscription } from "../lib/push.js";
import { noteTimeZone } from "../lib/somebody.js";
import { when } from "../lib/words.js";
import { drawChannels } from "../notices/chat-apps.js";
import { KINDS } from "../notices/kinds.js";
/** @import { Api } from "../lib/types.js" */

const LOOK_EVERY_MS = 3000;
const CHANNELS = {
  email: (/** @type {string} */ notice) => say("{notice}, by mail", { notice }),
  push: (/** @type {string} */ notice) => say("{notice}, by push", { notice }),
};
/** @type {Record<string, string>} */
const NAMES = {
  ...KINDS,
  digest: say("The daily digest"),
  season_open: say("A season to enter"),
  season_game: say("A new game in a season"),
  season_ruling: say("A ruling on my pairing"),
  season_off: say("A season called off"),
  season_over: say("A season's result"),
  channel_ended: say("A club's channel has ended"),
  confirmation: say("Confirming link"),
  reset: say("Reset link"),
  test: say("A test"),
  webhook_off: say("A webhook is off"),
  restored: say("Back to a backup"),
  site_trouble: say("The site needs you"),
};

/** @type {string | undefined} this browser's endpoint */
let here;
const listDevices = managed(
  byId("devices"),
  "/me/devices",
  ({ id, name, endpoint }) => ({
    name: endpoint === here ? say("This device") : name || say("A device"),
    actions: { [say("Remove")]: () => removeDevice(id) },
  }),
  "",
);

onSubmit("address", async ({ email }) => {
  const before = await api("GET", "/me");
  const me = await api("PATCH", "/me", { email });
  drawAddress(me);
  if (!me.email || me.email_confirmed) return say("Saved.");
  const { mail } = byId("address").dataset;
  if (mail === "none") return say("Saved, but this site sends no mail.");
  if (me.email === before.email) await api("POST", "/me/confirmation");
  await noteTimeZone();
  if (mail === "printed")
    return say("Saved. Ask whoever runs this site for the link that confirms it.");
  return say("A link is on its way to {address}. Open it, and notices will follow.", {
    address: me.email,
  });
});

onSubmit("push", async () => {
  await addDevice(await subscribe());
  await noteTimeZone();
  await drawDevices();
});

const choices = onSubmit("choices", async ({ quiet, start, end, daily, digest, time_zone }) => {
  const ticked = new FormData(choices);
  await api("PATCH", "/me/preferences", {
    email: /** @type {Api["PreferencesChange"]["email"]} */ (ticked.getAll("email")),
    push: /** @type {Api["PreferencesChange"]["push"]} */ (ticked.getAll("push")),
    quiet_hours: quiet ? { start, end } : null,
    digest: daily ? digest : null,
    time_zone,
  });
  return say("Saved.");
});

onSubmit("test", async () => {
  await api("POST", "/me/notices/test");
  return say("It is on its way.");
});

read("/me").then(drawAddress);
read("/me/preferences").then(drawChoices);
drawDevices();
drawRecent();
setInterval(() => document.hidden || drawRecent(), LOOK_EVERY_MS);
keepDrawingChannels();

/** A link is used in another app, and a test ends later, so the list changes by itself. */
async function keepDrawingChannels() {
  if (!document.hidden) await drawChannels();
  setTimeout(keepDrawingChannels, LOOK_EVERY_MS);
}

/** @param {Api["Preferences"]} chosen */
function drawChoices(chosen) {
  const rows = Object.entries(KINDS).map(([value, title]) => {
    const boxes = Object.entries(CHANNELS).map(([name, label]) => {
      const state = {
        checked: chosen[/** @type {keyof typeof CHANNELS} */ (name)].includes(value),
        "aria-label": label(title),
      };
      const box = el("input", { type: "checkbox", name, value, ...state });
      return el("td", {}, el("label", { class: "check" }, box));
    });
    return el("tr", {}, el("th", { scope: "row" }, title), ...boxes);
  });
  fill(byId("kinds"), ...rows);

  const unset = chosen.time_zone === "UTC" && !chosen.quiet_hours && !chosen.digest;
  const zone = unset ? Intl.DateTimeFormat(locale).resolvedOptions().timeZone : chosen.time_zone;
  const zones = [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  fill(byId("zones"), ...zones.map((name) => el("option", { selected: name === zone }, name)));
  choices.quiet.checked = Boolean(chosen.quiet_hours);
  for (const edge in chosen.quiet_hours)
    choices[edge].value = chosen.quiet_hours[/** @type {keyof Api["QuietHours"]} */ (edge)];
  choices.daily.checked = Boolean(chosen.digest);
  if (chosen.digest) choices.digest.value = chosen.digest;
  choices.hidden = false;
}

/** @param {Api["Account"]} me */
function drawAddress({ email, email_confirmed }) {
  const unconfirmed = {
    sent: say(
      "Not confirmed yet: open the link that was mailed to it, or save it again for another. Until then, mail goes to your last confirmed address, if you had one.",
    ),
    printed: say(
      "Not confirmed yet: ask whoever runs this site for the link, or save it again for another.",
    ),
  }[byId("address").dataset.mail ?? ""];
  const state = email_confirmed ? say("Confirmed.") : (unconfirmed ?? say("Not confirmed."));
  byId("address-state").textContent = email ? state : "";
}

/** @param {string} id */
async function removeDevice(id) {
  await api("DELETE", `/me/devices/${id}`);
  await Promise.all([keepSubscribed(), drawDevices()]);
}

async function drawDevices() {
  here = (await subscription())?.endpoint;
  const devices = await listDevices();
  fill(byId("no-push"), pushObstacle()).hidden = !pushObstacle();
  byId("turn-on").hidden = !!pushObstacle() || devices.some(({ endpoint }) => endpoint === here);
}

async function drawRecent() {
  const notices = (await api("GET", "/me/notices").catch(() => null))?.results;
  if (!notices) return;
  draw(
    byId("recent"),
    ...notices.map(drawNotice),
    !notices.length && el("li", {}, say("None yet.")),
  );
}

/** @param {Api["Notice"]} notice */
function drawNotice({ kind, game_id, season_id, channel, device, status, error, ...times }) {
  const name = NAMES[kind] ?? kind;
  const time = when(times.sent_at ?? times.created_at);
  const state =
    status === "waiting"
      ? say("Waiting until {time}", { time: when(/** @type {string} */ (times.next_try_at)) })
      : status === "sent"
        ? say("Sent {time}", { time })
        : say("Failed {time}", { time });
  const heading =
    channel === "email"
      ? say("{notice}, by mail")
      : device
        ? say("{notice}, to {device}")
        : say("{notice}, to a device");
  const href = game_id ? `/games/${game_id}` : season_id && `/seasons/${season_id}`;
  const about = el(
    "span",
    {},
    ...withElements(heading, {
      notice: href ? el("a", { href }, name) : name,
      device: isolated(device ?? ""),
    }),
    el("small", {}, state),
    error && el("small", { class: "danger" }, error),
  );
  return el("li", {}, about);
}
