/** The ranking of one day's tries. The choice is kept in the address, so it can be passed on. */

import { read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { fieldsOf } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { PagedList } from "../lib/paged-list.js";
import { drawLeader } from "../players/leaders.js";
import { drawProof } from "./proof.js";
import { dayInFull, resultInWords } from "./words.js";
/** @import { Api, CatalogEntry } from "../lib/types.js" */

export class Ranking {
  #form = /** @type {HTMLFormElement} */ (byId("which"));
  #list = new PagedList(byId("leaders"), {
    more: say("Show more"),
    content: (/** @type {Api["DailyPlace"][]} */ places) => this.#content(places),
  });
  /** @type {Api["DailyRanking"] | undefined} */
  #day;
  #today = "";
  /** @type {string | null} it is null for today, and so follows midnight */
  #date;
  #asked = 0;

  /**
   * @param {CatalogEntry[]} games
   * @param {{id: string, name: string}[]} clubs
   */
  constructor(games, clubs) {
    const { game, who } = this.#form;
    const asked = new URLSearchParams(location.search);
    fill(game, ...games.map((each) => el("option", { value: each.game }, each.title)));
    who.lastElementChild.before(...clubs.map(({ id, name }) => el("option", { value: id }, name)));
    choose(game, asked.get("game"));
    choose(who, asked.get("bot_accounts") === "true" ? "bots" : asked.get("club"));
    this.#date = asked.get("date")?.match(/^[\d-]+$/)?.[0] ?? null;
    this.#form.addEventListener("change", () => this.show());
    for (const way of /** @type {const} */ (["earlier", "later"])) {
      byId(way).addEventListener("click", () => {
        this.#date = this.#day?.[way] ?? this.#date;
        this.show();
      });
    }
  }

  async show(today = this.#today) {
    const { game, who } = fieldsOf(this.#form);
    const asked = ++this.#asked;
    this.#today = today;
    if (this.#date === today) this.#date = null;
    /** @type {Record<string, string>} */
    const among = who === "bots" ? { bot_accounts: "true" } : who ? { club: who } : {};
    const query = new URLSearchParams(among);
    const path = /** @type {const} */ (`/daily/${game}/${this.#date ?? today}?${query}`);
    const address = new URLSearchParams({
      game,
      ...(this.#date && { date: this.#date }),
      ...among,
    });
    history.replaceState(null, "", `?${address}${location.hash}`);
    try {
      const day = await read(path);
      if (asked !== this.#asked) return;
      this.#draw((this.#day = day));
      await this.#list.load(path);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (asked === this.#asked) this.#drawRefusal(error.message);
    }
  }

  /** @param {Api["DailyRanking"]} day */
  #draw(day) {
    byId("day").textContent = day.closed ? dayInFull(day.date) : say("Today");
    byId("earlier").toggleAttribute("disabled", !day.earlier);
    byId("later").toggleAttribute("disabled", !day.later);
    byId("my-place").textContent = myPlace(day);
    fill(byId("proof"), ...drawProof(day)).parentElement?.toggleAttribute("hidden", false);
  }

  /**
   * An address may name a day that has no deal. The way on then leads to today.
   * @param {string} why
   */
  #drawRefusal(why) {
    [this.#day, this.#date] = [undefined, null];
    byId("day").textContent = say("No ranking");
    byId("earlier").toggleAttribute("disabled", true);
    byId("later").toggleAttribute("disabled", false);
    byId("my-place").textContent = why;
    fill(byId("leaders"));
    byId("proof").parentElement?.toggleAttribute("hidden", true);
  }

  /** @param {Api["DailyPlace"][]} places */
  #content(places) {
    const rows = places.map((each) => drawLeader(each, [], resultInWords(each)));
    const isClub = !["", "bots"].includes(this.#form.who.value);
    const note = this.#day?.ranked
      ? !isClub && say("Strangers are named only if they have asked for that.")
      : say("No finished try is ranked here.");
    return [
      rows.length > 0 && el("ol", { class: "leaders" }, ...rows),
      note && el("p", { class: "note" }, note),
    ];
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string | null} value which may be none of its options
 */
function choose(select, value) {
  const found = [...select.options].find((each) => each.value === value);
  if (found) found.selected = true;
}

/** @param {Api["DailyRanking"]} day */
function myPlace({ my_place, my_try, ranked, closed }) {
  if (my_place) {
    const values = { place: my_place.rank, total: ranked, result: resultInWords(my_place) };
    return say("Your place: {place} of {total} · {result}", values);
  }
  return closed && my_try && !my_try.result
    ? say("Your try was not finished on its day, so it is not ranked.")
    : "";
}
