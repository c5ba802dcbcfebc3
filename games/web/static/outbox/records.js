/**
 * What the player has done and the server has not yet answered, shared by all the site's tabs.
 *
 * Each has a record of its own, which is written once and then only removed. So tabs need no lock,
 * and plain HTTP has none to give.
 */

import { randomText } from "../lib/api.js";
import { namesOf, recall, remember } from "../lib/storage.js";
/** @import { Details } from "../lib/types.js" */

const PREFIX = "queued:";

/**
 * @typedef {object} Queued
 * @property {string} key the same for every try and every tab, so that it takes effect once
 * @property {string} user
 * @property {string} game
 * @property {string} about names the game to the player
 * @property {string} [begun] when the game was made, which tells it from others of that name
 * @property {string} action the last part of its route
 * @property {Details} body
 * @property {number | null} from the last event that the player had seen; null in a live game
 * @property {string[]} behind her own moves and undos since then, which must have been made first
 * @property {number} place in the order of sending
 * @property {number} notBefore until then, by this device's clock, it is left to its own tab
 */

/** @type {Set<string>} the keys of those that this page's table is sending itself */
const own = new Set();
const changes = new EventTarget();
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed());

/**
 * @param {Omit<Queued, "key" | "user" | "place">} fields
 * @returns {Queued}
 */
export function newRecord(fields) {
  const place = (stored().at(-1)?.place ?? 0) + 1;
  return { key: randomText(), user: document.body.dataset.user ?? "", place, ...fields };
}

/** @param {Queued} record */
export function keep(record) {
  own.add(record.key);
  remember(PREFIX + record.key, record);
}

/**
 * Leave it to whichever page can send it.
 * @param {Queued} record
 */
export function handOver({ key }) {
  own.delete(key);
  changed();
}

/** @param {Queued} record */
export function remove(record) {
  remember(PREFIX + record.key, null);
  if (!own.delete(record.key)) changed();
}

/** The player's records that no table on this page is sending, the oldest first. */
export function leftovers() {
  return stored().filter(({ user, key }) => user === document.body.dataset.user && !own.has(key));
}

/** @param {() => void} listener */
export function watchLeftovers(listener) {
  changes.addEventListener("change", listener);
}

/** @returns {Queued[]} */
function stored() {
  return namesOf(PREFIX)
    .map(recall)
    .filter(Boolean)
    .sort((a, b) => a.place - b.place);
}

function changed() {
  changes.dispatchEvent(new Event("change"));
}
