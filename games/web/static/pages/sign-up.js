import { api } from "../lib/api.js";
import { goOn, onSubmit } from "../lib/forms.js";

onSubmit("form", async (credentials) => {
  await api("POST", "/accounts", credentials);
  await api("POST", "/session", credentials);
  goOn();
});
