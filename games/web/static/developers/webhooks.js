import { api } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { managed } from "../lib/managed-list.js";
import { serverNow } from "../lib/server-time.js";
import { when } from "../lib/words.js";
import { showOnce } from "./secret.js";
/** @import { Api } from "../lib/types.js" */

const LOOK_EVERY_MS = 1500;

export const drawWebhooks = managed(byId("webhooks"), "/webhooks", (webhook) => {
  const { url, types, active, off_because, last_success_at, added_by, resting_until } = webhook;
  const path = /** @type {const} */ (`/webhooks/${webhook.id}`);
  return {
    name: url,
    notes: [
      types?.join(", "),
      added_by && `Added by the app ${added_by}.`,
      resting_until &&
        `Its receiver asked for a rest until ${when(resting_until)}. A test ends that.`,
      last_success_at ? `Last reached ${when(last_success_at)}.` : "Not reached yet.",
    ],
    trouble: active ? null : `Switched off. ${off_because ?? ""}`,
    actions: {
      Test: () => api("POST", `${path}/ping`).then(() => showLog(path)),
      Log: () => showLog(path),
      [active ? "Switch off" : "Switch on"]: () => api("PATCH", path, { active: !active }),
      "New secret": () => rotateSecret(path),
      Delete: async () =>
        (await askFirst("Delete this webhook?", "Its log goes too.", "Yes, delete it")) &&
        api("DELETE", path),
    },
  };
});

const form = onSubmit("new-webhook", async ({ url }) => {
  const { secret } = await api("POST", "/webhooks", { url });
  showOnce("Its secret", secret, "It signs each delivery.");
  form.reset();
  await drawWebhooks();
});

/** @param {`/webhooks/${string}`} path */
async function rotateSecret(path) {
  const overlap = "For a day, the old one signs each delivery too.";
  if (!(await askFirst("A new secret?", overlap, "Yes, replace it"))) return;
  showOnce("Its secret", (await api("POST", `${path}/secret`)).secret, overlap);
}

/**
 * Keep the latest deliveries in view, until the dialog is closed.
 * @param {`/webhooks/${string}`} path
 */
async function showLog(path) {
  const list = el("ul", { class: "managed" });
  const draw = managed(list, `${path}/deliveries?limit=20`, (delivery) => ({
    name: delivery.type,
    notes: [`${when(delivery.created_at)}. ${state(delivery)}`],
    trouble: delivery.error,
    actions: { "Send again": () => api("POST", `${path}/deliveries/${delivery.id}/redeliver`) },
  }));
  await draw();
  const looking = setInterval(draw, LOOK_EVERY_MS);
  const dialog = openDialog("Latest deliveries", list);
  await new Promise((closed) => dialog.addEventListener("close", closed));
  clearInterval(looking);
}

/** @param {Api["Delivery"]} delivery */
function state({ status, attempts, next_try_at }) {
  if (status === "sent")
    return `Received in ${/** @type {Api["Attempt"]} */ (attempts.at(-1)).milliseconds} ms.`;
  if (status === "failed") return "Failed.";
  const isDue = !next_try_at || Date.parse(next_try_at) <= serverNow();
  return isDue ? "On its way." : `The next try is ${when(next_try_at)}.`;
}
