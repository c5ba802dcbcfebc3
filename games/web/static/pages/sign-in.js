import { api, read } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { goOn, onSubmit } from "../lib/forms.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["SignIn"]} proof */
const signIn = (proof) => api("POST", "/session", proof).then(goOn);

onSubmit("by-password", signIn);
// A pasted link may have words around it, or be only its code.
const byLink = onSubmit("by-link", ({ link }) =>
  signIn({ return_code: link.match(/[0-9a-z]{16}-[0-9a-f]{32}/)?.[0] ?? "none" }),
);
byId("sign-up").setAttribute("href", `/sign-up${location.search}`);
byId("for-an-app").hidden = !location.search.startsWith("?next=%2Foauth");
addEventListener("hashchange", followLink);
followLink();

async function followLink() {
  const { href, hash } = location;
  if (!hash) return;
  byId("by-password").hidden = true;
  /** @type {HTMLInputElement} */ (byLink.elements.namedItem("link")).value = href;
  byId("link-field").hidden = true;
  byId("link-heading").textContent = "Welcome back";
  byId("by-link-only").hidden = false;
  const signedIn = document.body.dataset.me !== undefined;
  // It waits for the button, since a mail scanner may open the link and run this script.
  if (signedIn && (await read("/me")).return_url?.endsWith(hash)) goOn();
  else byLink.querySelector("button")?.focus();
}
