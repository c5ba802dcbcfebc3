/** A club's link and its name. */

import { api } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId, fill } from "../lib/dom.js";
import { edit, textField } from "../lib/editing.js";
import { say } from "../lib/language.js";
import { scannable } from "../lib/sharing.js";
import { attempt } from "./acting.js";
/** @import { Api } from "../lib/types.js" */

/**
 * It is left alone while it is right, so that its QR code stays open as people join by it.
 * @param {Api["Club"]} club
 */
export function drawLink({ id, invite_url }) {
  if (byId("link").querySelector("input")?.value === invite_url) return;
  fill(
    byId("link"),
    invite_url && scannable(invite_url, say("The club's link"), `/clubs/${id}/qr`),
  );
}

/** @param {Api["Club"]} club */
export function rename({ id, name }) {
  const field = textField(say("The club's name"), { name: "name", value: name, maxlength: 32 });
  return edit(say("Rename the club"), [field], (given) =>
    api("PATCH", `/clubs/${id}`, { name: String(given.get("name")) }),
  );
}

/** @param {Api["Club"]} club */
export async function replaceLink({ id }) {
  const consequence = say("The old link stops working. Those who have joined stay in the club.");
  if (!(await askFirst(say("Replace the link?"), consequence, say("Yes, replace it")))) return;
  await attempt(() => api("POST", `/clubs/${id}/link`));
  byId("link").scrollIntoView({ block: "center" });
}
