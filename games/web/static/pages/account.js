import { api, read } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { byId, fill } from "../lib/dom.js";
import { onSubmit, shareable } from "../lib/forms.js";
import { remember } from "../lib/storage.js";

const guest = document.body.dataset.guest !== undefined;

onSubmit("rename", async (fields) => {
  await api("PATCH", "/me", fields);
  location.reload();
});

onSubmit("sign-out", async () => {
  const warning = "Your personal link will be the only way back to your games. Have you saved it?";
  if (guest && !(await askFirst("Sign out?", warning, "Yes, sign out"))) return;
  await api("DELETE", "/session");
  remember("link-kept", null);
  location.replace("/");
});

if (guest) {
  const place = byId("return-link");
  fill(place, shareable((await read("/me")).return_url, "Your personal link"));
  place.addEventListener("click", () => remember("link-kept", true));
}
