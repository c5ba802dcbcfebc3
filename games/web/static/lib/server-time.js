/** The time by the server's clock, which keeps the deadlines. This device's may be wrong. */

const PROMPT_MS = 2000;

/** @type {number | undefined} how far the server's clock is ahead of this device's */
let ahead;

export function serverNow() {
  return Date.now() + (ahead ?? 0);
}

/**
 * @param {Response} response
 * @param {number} askedAt by this device's clock
 */
export function noteServerTime(response, askedAt) {
  const said = Date.parse(response.headers.get("X-Server-Time") ?? "");
  // A slow answer may have been read long after it was written, as by a phone that slept.
  const isPrompt = Math.abs(Date.now() - askedAt) < PROMPT_MS;
  if (said && (isPrompt || ahead === undefined)) ahead = said - Date.now();
}
