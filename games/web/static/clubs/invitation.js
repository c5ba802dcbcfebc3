/** Joining a club by its link, and entering its coming seasons with the same tap. */

import { api, read, Refused } from "../lib/api.js";
import { byId, el, fill, showTemplate } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { isolated, say } from "../lib/language.js";
import { askName, beSomebody, keepDestination } from "../lib/somebody.js";
import { terms } from "../seasons/words.js";
import { size } from "./words.js";
/** @import { Api } from "../lib/types.js" */

/**
 * @param {Api["Club"]} club
 * @param {string} code
 * @param {Api["CatalogEntry"][]} catalog
 */
export async function invite(club, code, catalog) {
  const { results: seasons } = await read(`/clubs/${club.id}/seasons?code=${code}`);
  showTemplate("invitation");
  byId("invited-to").textContent = say("You are invited to {club}", { club: isolated(club.name) });
  byId("about").textContent = say(
    "A club for card games: {members}. They will see your name, and can watch your games in the club.",
    { members: size(club) },
  );
  const boxes = seasons.map((season) =>
    el(
      "label",
      { class: "check" },
      el("input", { type: "checkbox", name: `enter-${season.id}`, checked: true }),
      el(
        "span",
        {},
        say("Enter the season {name}", { name: isolated(season.name) }),
        el("small", {}, terms(season, catalog)),
      ),
    ),
  );
  fill(byId("entries"), ...boxes).hidden = !boxes.length;
  askName(true);
  keepDestination();

  onSubmit("join", async (fields) => {
    await beSomebody(fields.name, code);
    await api("POST", `/clubs/${club.id}/join`, { code });
    const wanted = seasons.filter(({ id }) => `enter-${id}` in fields);
    for (const { id } of wanted) {
      await api("POST", `/seasons/${id}/join`).catch((error) => {
        // If it has begun or filled up meanwhile, its page says so. She is in the club even then.
        if (!(error instanceof Refused)) throw error;
      });
    }
    location.replace(wanted.length === 1 ? `/seasons/${wanted[0].id}` : location.pathname);
  });
}
