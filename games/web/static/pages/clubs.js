import { size } from "../clubs/words.js";
import { api, read } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { askName, beSomebody } from "../lib/somebody.js";
import { linkRow } from "./game-row.js";

askName(true);
onSubmit("found", async (fields) => {
  await beSomebody(fields.name);
  const { id } = await api("POST", "/clubs", { name: fields.club });
  location.assign(`/clubs/${id}`);
});

if (document.body.dataset.me !== undefined) {
  const rows = (await read("/clubs")).results.map((club) =>
    linkRow(`/clubs/${club.id}`, {
      mine: false,
      who: club.name,
      rules: size(club),
      state: club.role === "organiser" ? say("Organiser") : "",
    }),
  );
  fill(byId("clubs"), ...rows).hidden = !rows.length;
}
