/** Text to copy, and links to pass on. */

import { read } from "./api.js";
import { el, fill } from "./dom.js";
import { say } from "./language.js";
/** @import { Api } from "./types.js" */

/**
 * @param {string} text which must also be selected on the page
 * @param {HTMLElement} button
 */
export async function copyText(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    document.execCommand("copy"); // all that plain HTTP has
  }
  button.textContent = say("Copied");
}

/**
 * A field that shows some text, and a button that copies it.
 * @param {string} text
 * @param {string} label
 * @param {string} verb
 */
export function copyable(text, label, verb) {
  /** @param {{target: HTMLInputElement}} event */
  const onfocus = ({ target }) => target.select();
  /** @param {{target: HTMLElement}} event */
  const onclick = ({ target }) => {
    target.closest(".share, dialog")?.querySelector("input")?.select();
    return copyText(text, target);
  };
  return [
    el("input", { readonly: true, value: text, "aria-label": label, onfocus }),
    el("button", { type: "button", "aria-live": "polite", onclick }, verb),
  ];
}

/**
 * A link, with buttons to pass it on.
 * @param {string} url
 * @param {string} label
 */
export function shareable(url, label) {
  const [field, copy] = copyable(url, label, say("Copy link"));
  const canShare = "share" in navigator;
  copy.classList.toggle("primary", !canShare);
  const share = () => navigator.share({ url }).catch(() => {}); // closing the sheet rejects
  const send =
    canShare && el("button", { type: "button", class: "primary", onclick: share }, say("Share"));
  const homebound =
    ["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname) &&
    el(
      "small",
      {},
      say(
        "This address works on this computer only. To let others in, start Cardpost with --host 0.0.0.0 and open it by this computer's name.",
      ),
    );
  return el(
    "div",
    { class: "share" },
    field,
    el("div", { class: "actions" }, send, copy),
    homebound,
  );
}

/**
 * An invitation or a link to a game, which can also be scanned from this screen.
 * @param {string} url
 * @param {string} label
 */
export function gameLink(url, label) {
  const { pathname, searchParams, hash } = new URL(url);
  if (hash) searchParams.set("at", hash.slice(1));
  return scannable(url, label, `/games/${pathname.split("/")[2]}/qr?${searchParams}`);
}

/**
 * @param {string} url
 * @param {string} label
 * @param {string} path where its QR code is
 */
export function scannable(url, label, path) {
  const picture = el("div", { role: "img", "aria-label": say("A QR code of this link") });
  const box = shareable(url, label);
  /** @param {{target: HTMLElement}} event */
  const ontoggle = async ({ target }) => {
    target.scrollIntoView({ block: "nearest" });
    const empty = target.querySelector("div:empty");
    if (empty) await drawQrCode(empty, path);
  };
  box.append(
    el("details", { class: "qr-code", ontoggle }, el("summary", {}, say("QR code")), picture),
  );
  return box;
}

/**
 * @param {Element} frame
 * @param {string} path
 */
async function drawQrCode(frame, path) {
  try {
    const { svg } = /** @type {Api["QrCode"]} */ (await read(path));
    fill(frame, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  } catch (error) {
    frame.replaceWith(/** @type {Error} */ (error).message);
  }
}
