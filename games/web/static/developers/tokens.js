import { api } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { managed } from "../lib/managed-list.js";
import { serverNow } from "../lib/server-time.js";
import { when } from "../lib/words.js";
import { showOnce } from "./secret.js";
/** @import { Api } from "../lib/types.js" */

const REVOKING = "Any program that uses it stops working.";

export const drawTokens = managed(byId("tokens"), "/tokens", (token) => {
  const expired = token.expires_at && Date.parse(token.expires_at) <= serverNow();
  return {
    name: token.name || `A token of ${when(token.created_at)}`,
    notes: [
      `${token.scopes.join(", ")}. Made ${day(token.created_at)}.`,
      token.last_used_at ? `Last used ${when(token.last_used_at)}.` : "Never used.",
      token.expires_at && !expired && `Expires ${day(token.expires_at)}.`,
    ],
    trouble: token.expires_at && expired && `Expired ${day(token.expires_at)}.`,
    actions: {
      [expired ? "Remove" : "Revoke"]: async () =>
        (expired || (await askFirst("Revoke this token?", REVOKING, "Yes, revoke it"))) &&
        api("DELETE", `/tokens/${token.id}`),
    },
  };
});

const form = onSubmit("new-token", async ({ name, days }) => {
  const scopes = /** @type {Api["NewToken"]["scopes"]} */ (new FormData(form).getAll("scopes"));
  const expires_in = days ? Number(days) * 24 * 3600 : null;
  const { token } = await api("POST", "/tokens", { name, scopes, expires_in });
  showOnce("Your token", token, "Send it as Authorization: Bearer TOKEN.");
  form.reset();
  await drawTokens();
});

/** @param {string} time */
function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" });
}
