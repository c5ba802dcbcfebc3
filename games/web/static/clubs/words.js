import { byId, el, fill } from "../lib/dom.js";
import { isolated, locale, sayCount } from "../lib/language.js";
import { bareName } from "../lib/words.js";
/** @import { Api } from "../lib/types.js" */

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const TITLE_END = " · Cardpost";

/** @param {Api["ListedClub"]} club */
export function size({ member_count }) {
  return sayCount("{count} member", "{count} members", member_count);
}

/** @param {string} time */
export function day(time) {
  return DAY.format(new Date(time));
}

/**
 * Give each one's name, with a number if another has it too.
 * @param {{name: string}[]} people
 */
export function toldApart(people) {
  return people.map((_, place) => bareName({ seats: people }, place));
}

/**
 * Head the page and its tab with a name. The tab keeps its count of waiting games.
 * @param {string} name
 */
export function showName(name) {
  fill(byId("name"), el("bdi", {}, name));
  document.title = (document.title.match(/^\(\d+\) /)?.[0] ?? "") + isolated(name) + TITLE_END;
}
