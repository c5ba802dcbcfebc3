import { el } from "../lib/dom.js";
/** @import { TableScript } from "./types.js" */

/**
 * @param {string} name
 * @returns {Promise<TableScript>}
 */
export async function loadTable(name) {
  const folder = new URL(`../tables/${name}/`, import.meta.url);
  const styled = new Promise((onload) =>
    document.head.append(el("link", { rel: "stylesheet", href: `${folder}table.css`, onload })),
  );
  return (await Promise.all([import(`${folder}table.js`), styled]))[0].default;
}
