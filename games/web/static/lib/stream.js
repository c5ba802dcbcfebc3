import { backOff } from "./api.js";
import { language } from "./language.js";
/** @import { Api, Game, GameEvent, ListedGame } from "./types.js" */

/**
 * The document says only in words what a stream sends.
 * @template Path
 * @typedef {Path extends `/me/${string}` ? [kind: "game", data: ListedGame]
 *   : Path extends `/clubs/${string}`
 *     ? [kind: "club", data: Api["Club"]] | [kind: "season", data: Api["ListedSeason"]]
 *   : [kind: "game", data: Game] | [kind: "message", data: GameEvent]} News
 */

const SILENCE_MS = 25_000; // two keep-alives missed
const LIMITS = ["rate_limited", "too_many_streams"];

/**
 * Follow a stream for as long as the page is in view, mending it when it breaks.
 *
 * `EventSource` hides keep-alives, so it cannot tell a quiet game from a dead connection. And a
 * browser allows a site six connections, which a few forgotten tabs would use up.
 *
 * @template {string} P
 * @param {() => P} path asked anew for each connection, so that it can resume
 * @param {(...news: News<P>) => void} hear
 * @param {(state: "open" | "lost" | "refused" | "stale") => void} [report]
 * @returns {() => void} stops it
 */
export function follow(path, hear, report) {
  let line = new AbortController();
  let wanted = true;
  const cut = () => line.abort();
  addEventListener("offline", cut);
  addEventListener("pagehide", cut);
  document.addEventListener("visibilitychange", cut);

  async function run() {
    for (let failures = 0; wanted; failures++) {
      while (document.hidden) await nextEvent(document, "visibilitychange");
      line = new AbortController();
      let watchdog = setTimeout(cut, SILENCE_MS);
      try {
        const response = await fetch(`/api/v1${path()}`, {
          headers: { "Accept-Language": language },
          signal: line.signal,
        });
        if (response.status === 204) return;
        if (response.status >= 400 && response.status < 500) {
          /** @type {Api["Problem"]} */
          const { code } = await response.json();
          if (!LIMITS.includes(code)) return report?.(code === "stale" ? "stale" : "refused");
        }
        if (!response.ok || !response.body) throw new Error(response.statusText);
        report?.("open");
        failures = 0;
        for await (const block of blocks(response.body)) {
          clearTimeout(watchdog);
          watchdog = setTimeout(cut, SILENCE_MS);
          const data = block.match(/^data: (.*)$/m)?.[1];
          const kind = block.match(/^event: (.*)$/m)?.[1] ?? "message";
          if (data) hear(.../** @type {News<P>} */ ([kind, JSON.parse(data)]));
        }
      } catch {
        // A first break mends unseen; a phone's connection has many.
        if (wanted && !document.hidden && (failures || !navigator.onLine)) report?.("lost");
      } finally {
        clearTimeout(watchdog);
        cut();
      }
      await backOff(failures);
    }
  }

  run();
  return () => {
    wanted = false;
    cut();
  };
}

/** @param {ReadableStream<Uint8Array>} body */
async function* blocks(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const parts = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}

/**
 * @param {EventTarget} target
 * @param {string} name
 */
function nextEvent(target, name) {
  return new Promise((done) => target.addEventListener(name, done, { once: true }));
}
