import { api } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { managed } from "../lib/managed-list.js";
import { when } from "../lib/words.js";
import { showOnce } from "./secret.js";
import { drawWebhooks } from "./webhooks.js";

export const drawAuthorizations = managed(byId("authorizations"), "/me/authorizations", (app) => ({
  name: app.name,
  notes: [`By ${app.author}: ${app.scopes.join(", ")}. Renewed ${when(app.renewed_at)}.`],
  actions: { Revoke: () => shutOut(app.id) },
}));

export const drawApps = managed(byId("apps"), "/apps", (app) => ({
  name: app.name,
  notes: [`client_id: ${app.client_id}`, ...app.redirect_uris],
  actions: {
    "New secret": app.confidential && (() => replaceSecret(app.id)),
    Delete: () => deleteApp(app.id),
  },
}));

const form = onSubmit("new-app", async ({ name, uris, confidential }) => {
  const redirect_uris = uris.trim().split(/,?\s+/);
  const app = await api("POST", "/apps", { name, redirect_uris, confidential: !!confidential });
  if (app.client_secret) showOnce("Its client_secret", app.client_secret);
  form.reset();
  await drawApps();
});

/** @param {string} id */
async function shutOut(id) {
  const consequence = "It can no longer use your account, until you let it in again.";
  if (!(await askFirst("Revoke this app?", consequence, "Yes, revoke it"))) return;
  await api("DELETE", `/me/authorizations/${id}`);
  await drawWebhooks();
}

/** @param {string} id */
async function replaceSecret(id) {
  if (!(await askFirst("A new secret?", "The old one ends at once.", "Yes, replace it"))) return;
  const { client_secret } = await api("POST", `/apps/${id}/secret`);
  if (client_secret) showOnce("Its client_secret", client_secret);
}

/** @param {string} id */
async function deleteApp(id) {
  const consequence = "Everyone who uses it is signed out of it.";
  if (!(await askFirst("Delete this app?", consequence, "Yes, delete it"))) return;
  await api("DELETE", `/apps/${id}`);
  await drawAuthorizations();
}
