import { api, Refused, Unreachable } from "./api.js";
import { byId, el } from "./dom.js";
import { settling } from "./taps.js";

/**
 * Handle a form, once at a time, and show in it why it was refused, or the text that `act` gives.
 * @param {string} id
 * @param {(fields: Record<string, string>) => Promise<unknown>} act
 */
export function onSubmit(id, act) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
  const done = form.querySelector(".done") ?? el("p");
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    error.textContent = done.textContent = "";
    try {
      done.textContent = String((await act(fieldsOf(form))) ?? "");
    } catch (failure) {
      if (!(failure instanceof Refused || failure instanceof Unreachable)) throw failure;
      error.textContent = failure.message;
    } finally {
      busy = false;
    }
  });
  return form;
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
}

/**
 * Ask for a name, if others will see it and there is none yet.
 * @param {boolean} amongPeople
 */
export function askName(amongPeople) {
  const { me, guest } = document.body.dataset;
  const wanted = amongPeople && (me === undefined || (guest !== undefined && me === "Guest"));
  byId("name-field").hidden = !wanted;
  byId("name-field").querySelector("input")?.toggleAttribute("disabled", !wanted);
}

/**
 * See that this browser is somebody, if only a guest.
 * @param {string} [name]
 * @param {string} [invitation] which a closed site asks for
 */
export async function beSomebody(name, invitation) {
  const { dataset } = document.body;
  if (dataset.me === undefined) {
    try {
      await api("POST", "/guests", { name, invitation });
    } catch (error) {
      // Another tab, or a try whose answer was lost, has done it already.
      if (!(error instanceof Refused && error.code === "already_signed_in")) throw error;
    }
    Object.assign(dataset, { me: name ?? "Guest", guest: "" });
  } else if (name) await api("PATCH", "/me", { name });
}

/** Have notices give times by this device's zone, unless one has been chosen. */
export async function noteTimeZone() {
  if ((await api("GET", "/me/preferences")).time_zone !== "UTC") return;
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await api("PATCH", "/me/preferences", { time_zone }).catch(() => {}); // it may be unknown
}

/**
 * A line of a list, with a button that removes it.
 * @param {string} name
 * @param {string} verb
 * @param {() => unknown} onclick
 */
export function removable(name, verb, onclick) {
  const button = el("button", { type: "button", "aria-label": `${verb} ${name}`, onclick }, verb);
  return el("li", {}, el("bdi", {}, name), settling(button));
}

/** Go on after signing in: to the page that sent us here, or else home. */
export function goOn() {
  const next = new URLSearchParams(location.search).get("next") ?? location.pathname;
  const ours =
    /^\/(games\/\w+(\?code=\w+)?|notices|history|developers|admin\/|oauth\/authorize\?.*)$/;
  location.replace(ours.test(next) ? next : "/");
}

/**
 * A field that shows some text, and a button that copies it.
 * @param {string} text
 * @param {string} label
 * @param {string} verb
 */
export function copyable(text, label, verb) {
  const field = el("input", { readonly: true, value: text, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = el("button", { type: "button", "aria-live": "polite" }, verb);
  copy.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      document.execCommand("copy"); // all that plain HTTP has
    }
    copy.textContent = "Copied";
  });
  return [field, copy];
}

/**
 * A link, with buttons to pass it on.
 * @param {string} url
 * @param {string} label
 */
export function shareable(url, label) {
  const [field, copy] = copyable(url, label, "Copy link");
  const canShare = "share" in navigator;
  copy.classList.toggle("primary", !canShare);
  const share = () => navigator.share({ url }).catch(() => {}); // closing the sheet rejects
  const send =
    canShare && el("button", { type: "button", class: "primary", onclick: share }, "Share");
  const homebound =
    ["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname) &&
    el(
      "small",
      {},
      "This address works on this computer only. To let others in, start Cardpost with --host 0.0.0.0 and open it by this computer's name.",
    );
  return el(
    "div",
    { class: "share" },
    field,
    el("div", { class: "actions" }, send, copy),
    homebound,
  );
}
