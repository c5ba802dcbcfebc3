import { Refused, Unreachable } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { say } from "../lib/language.js";

/**
 * Do what a button asks, or say why that failed. The club's stream then shows what has changed.
 * @param {() => Promise<unknown>} request
 */
export async function attempt(request) {
  try {
    await request();
  } catch (error) {
    if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
    openDialog(say("That did not work"), el("p", { role: "alert" }, error.message));
  }
}
