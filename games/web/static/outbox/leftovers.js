/** Every page sends what another tab has left behind, whether that tab is still open or not. */

import { api, insist, read, Refused } from "../lib/api.js";
import { leftovers, remove, watchLeftovers } from "./records.js";
import { report } from "./reports.js";
import { mayPassLater, send } from "./send.js";
/** @import { Queued } from "./records.js" */

const LONGEST_HOLD_MS = 5000; // any longer, and the device's clock has been put back
const TRY_AGAIN_MS = 30_000;

let busy = false;
let timer = 0;

export function sendLeftovers() {
  watchLeftovers(work);
  work();
}

async function work() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  const wait = await sendWhatIsDue().finally(() => (busy = false));
  if (wait) timer = setTimeout(work, wait);
}

/** @returns {Promise<number | undefined>} how soon to look again */
async function sendWhatIsDue() {
  for (let record; (record = leftovers().at(0));) {
    const wait = record.notBefore - Date.now();
    if (wait > 0 && wait < LONGEST_HOLD_MS) return wait;
    try {
      // Another tab may have signed this browser in as someone else.
      if ((await read("/me")).id !== record.user) return undefined;
      await sendOne(record);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (mayPassLater(error)) return TRY_AGAIN_MS;
      report([record], error);
    }
    remove(record);
  }
  return undefined;
}

/** @param {Queued} record */
function sendOne(record) {
  return send(record, (method, path, body, key) =>
    insist(() => api(method, `/games/${record.game}${path}`, body, key)),
  );
}
