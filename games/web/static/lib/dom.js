/** Building the page. Text only ever goes in as text nodes, so a name is never read as markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * They are looked up at each event, so that `draw` can give an element that it keeps new ones.
 * @type {WeakMap<Element, Record<string, (event: any) => unknown>>}
 */
export const handlers = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      handlers.set(element, { ...handlers.get(element), [name]: value });
      element.addEventListener(name.slice("on".length), (event) =>
        handlers.get(element)?.[name](event),
      );
    } else if (value !== false && value !== null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child != null));
  return parent;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * Fill the page's main part from one of its templates.
 * @param {string} id
 */
export function showTemplate(id) {
  fill(byId("main"), /** @type {HTMLTemplateElement} */ (byId(id)).content.cloneNode(true));
}

/**
 * @param {string} id one of the page's sprites
 * @param {string} kind
 */
export function sprite(id, kind) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${id}`);
  return fill(svg, use);
}
