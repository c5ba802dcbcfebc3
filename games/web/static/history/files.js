/** Games going out as files, and coming back. */

import { api, Refused, Unreachable } from "../lib/api.js";
import { el } from "../lib/dom.js";

const FORMATS = { json: "JSON", text: "Text", csv: "CSV" };

/**
 * @param {string} path
 * @param {Record<string, string>} [filters]
 */
export function downloadLinks(path, filters) {
  return Object.entries(FORMATS).map(([format, label]) => {
    const href = `/api/v1${path}?${new URLSearchParams({ ...filters, format })}`;
    return el("a", { class: "button", href, download: true }, label);
  });
}

/**
 * Import each game of a file by itself, so that one bad game does not keep out the rest.
 * @param {Blob} file
 * @param {(count: number) => void} progress
 */
export async function importAll(file, progress) {
  const [ids, faults] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  let trouble = "";
  try {
    for await (const game of gamesIn(file)) {
      try {
        ids.push((await api("POST", "/imports", new Blob([game]))).id);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        faults.push(
          game === file
            ? error.message
            : `Game ${ids.length + faults.length + 1}: ${error.message}`,
        );
      }
      progress(ids.length + faults.length);
    }
  } catch (error) {
    trouble = error instanceof Unreachable ? error.message : "The file is cut off or damaged.";
  }
  return { ids, faults, trouble };
}

/**
 * Split a download of many. Any other file goes whole, and the server reads it.
 * @param {Blob} file
 */
async function* gamesIn(file) {
  let [game, begun, many, more] = ["", false, false, false];
  for await (const line of linesOf(file)) {
    const begins = /^(\{"format"|\[Cardpost )/.test(line);
    if (begun && begins) {
      yield game;
      [game, many, more] = ["", true, false];
    }
    begun ||= begins;
    game += `${line}\n`;
    more ||= /"more":true\}\s*$|^\[More "yes"\]/.test(line);
  }
  yield many ? game : file;
  if (many && more) throw new RangeError("cut off");
}

/** @param {Blob} file */
async function* linesOf(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const packed = first === 0x1f && second === 0x8b;
  const bytes = packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const encoding = first === 0xff && second === 0xfe ? "utf-16le" : "utf-8";
  const reader = bytes.pipeThrough(new TextDecoderStream(encoding)).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}
