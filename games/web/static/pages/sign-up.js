import { api } from "../lib/api.js";
import { goOn, noteTimeZone, onSubmit } from "../lib/forms.js";

// A closed site takes the operator's invitation, or that of the game which sent us here.
const next = new URLSearchParams(location.search).get("next");
const invitation = location.hash.slice(1) || next?.match(/\?code=(\w+)/)?.[1];

onSubmit("form", async ({ email, ...credentials }) => {
  await api("POST", "/accounts", { ...credentials, email, invitation });
  await api("POST", "/session", credentials);
  if (email) await noteTimeZone();
  goOn();
});
