import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { copyable } from "../lib/sharing.js";

/**
 * @param {string} title
 * @param {string} secret
 * @param {string} [more]
 */
export function showOnce(title, secret, more = "") {
  const [field, copy] = copyable(secret, title, "Copy");
  openDialog(title, el("p", {}, `Copy it now: it is not shown again. ${more}`), field, copy);
}
