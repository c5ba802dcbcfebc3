import { api, Refused } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { goOn } from "../lib/somebody.js";
/** @import { Api } from "../lib/types.js" */

/** @param {Api["SignIn"]} proof */
const signIn = (proof) => api("POST", "/session", proof).then(goOn);

const byPassword = onSubmit("by-password", signIn);
const byLink = onSubmit("by-link", async ({ link }) => {
  try {
    // A pasted link may have words around it, or be only its code.
    await signIn({ return_code: link.match(/[0-9a-z]{16}-[0-9a-f]{32}/)?.[0] ?? "none" });
  } catch (error) {
    if (error instanceof Refused && byPassword.hidden) byLink.after(byPassword);
    byPassword.hidden = false; // a guest who has made an account still has her old links
    throw error;
  }
});

byId("for-an-app").hidden = !location.search.startsWith("?next=%2Foauth");

addEventListener("hashchange", followLink);
followLink();

function followLink() {
  const { href, hash } = location;
  if (!hash) return;
  // A link begins with its owner's id, which a guest keeps when she makes an account.
  if (hash.startsWith(`#${document.body.dataset.user}-`)) return goOn();
  byPassword.hidden = true;
  /** @type {HTMLInputElement} */ (byLink.elements.namedItem("link")).value = href;
  byId("link-field").hidden = true;
  byId("link-heading").textContent = "Welcome back";
  byId("by-link-only").hidden = false;
  // It waits for the button, since a mail scanner may open the link and run this script.
  byLink.querySelector("button")?.focus();
}
