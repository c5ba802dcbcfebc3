/** A game's aim, above its table until this device has finished one or has closed it. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
/** @import { Game } from "../lib/types.js" */

/**
 * Give a function that takes it away.
 * @param {Game} game
 * @param {string} [aim]
 */
export function showAim({ game, you, result }, aim) {
  const note = `knows:${game}`;
  const close = () => {
    if (you !== null && !byId("aim").hidden) remember(note, true);
    byId("aim").hidden = true;
  };
  byId("aim").hidden = !aim || Boolean(result || recall(note));
  byId("aim-text").textContent = aim ?? "";
  byId("close-aim").addEventListener("click", close);
  return close;
}
