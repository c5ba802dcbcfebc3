import { api } from "../lib/api.js";
import { onSubmit } from "../lib/forms.js";
import { goOn, noteTimeZone } from "../lib/somebody.js";

// A closed site takes the operator's invitation, or that of the game which sent us here.
const next = new URLSearchParams(location.search).get("next");
const invitation = location.hash.slice(1) || next?.match(/\?code=(\w+)/)?.[1];
if (!invitation) document.getElementById("uninvited")?.removeAttribute("hidden");
// An invitation that is pasted over this page's address changes only its hash.
addEventListener("hashchange", () => location.reload());

onSubmit("form", async ({ username, password, email }) => {
  await api("POST", "/accounts", { username, password, email, invitation });
  await api("POST", "/session", { username, password });
  if (email) await noteTimeZone();
  goOn();
});
