/** Keeping a club's pages up to date, for as long as their reader is a member. */

import { Refused } from "../lib/api.js";
import { byId, showTemplate } from "../lib/dom.js";
import { keepDestination } from "../lib/somebody.js";
import { follow } from "../lib/stream.js";
/** @import { Api } from "../lib/types.js" */

const REST_MS = 1000;

/**
 * @param {string} id
 * @param {(club: Api["Club"]) => void} clubChanged
 * @param {(season: Api["ListedSeason"]) => void} seasonChanged
 */
export function followClub(id, clubChanged, seasonChanged) {
  follow(
    () => `/clubs/${id}/stream`,
    (kind, data) => (kind === "club" ? clubChanged(data) : seasonChanged(data)),
    (state) => state === "refused" && location.reload(),
  );
}

/**
 * Results come in bursts. However often it is asked meanwhile, `load` runs only once more.
 * @param {() => Promise<unknown>} load
 */
export function inTurns(load) {
  let [isWanted, isBusy] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      await load().catch((error) => {
        if (!(error instanceof Refused)) throw error; // the stream tells if she is out
      });
      await new Promise((later) => setTimeout(later, REST_MS));
    }
    isBusy = false;
  };
}

/** @param {unknown} error why the page could not be read */
export function showOutside(error) {
  if (!(error instanceof Refused)) throw error;
  showTemplate("outside");
  byId("why").textContent = error.message;
  keepDestination();
}
