/**
 * The time by the server's clock, which keeps the deadlines. It is counted on from the server's
 * last word by `performance.now()`, since this device's own clock may be wrong, or be changed.
 */

const PROMPT_MS = 2000;
const COMPARE_EVERY_MS = 1000;
const DISAGREEMENT_MS = 2000;

/** @typedef {{wall: number, steady: number}} Clocks */

/** @type {number | undefined} how far the server's clock is ahead of `performance.now()` */
let ahead;

export function serverNow() {
  return ahead === undefined ? Date.now() : performance.now() + ahead;
}

/** @returns {Clocks} */
export function readClocks() {
  return { wall: Date.now(), steady: performance.now() };
}

/**
 * @param {Response} response
 * @param {Clocks} asked
 */
export function noteServerTime(response, asked) {
  const said = Date.parse(response.headers.get("X-Server-Time") ?? "");
  const { wall, steady } = readClocks();
  // A slow answer may have been read long after it was written, so it can only put the time on.
  const isPrompt = Math.max(Math.abs(wall - asked.wall), steady - asked.steady) < PROMPT_MS;
  if (said && (isPrompt || ahead === undefined || said > steady + ahead)) ahead = said - steady;
}

/**
 * `performance.now()` may stop while a phone sleeps, and from here that looks just like a change
 * of the device's clock. Only the server can tell which it was.
 * @param {() => Promise<unknown>} ask makes any request, until it is answered
 */
export function keepServerTime(ask) {
  const gap = () => Date.now() - performance.now();
  let knownGap = gap();
  let asking = false;

  async function askAgain() {
    if (asking || document.hidden) return;
    asking = true;
    knownGap = gap();
    await ask().catch(() => {}); // a refusal has the time on it too
    asking = false;
  }

  document.addEventListener("visibilitychange", askAgain);
  setInterval(() => Math.abs(gap() - knownGap) > DISAGREEMENT_MS && askAgain(), COMPARE_EVERY_MS);
}
