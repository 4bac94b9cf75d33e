// Updates the DOM in place. Elements that stay keep their focus and any tap in progress, and CSS can
// transition them.

import { nodes } from "./elements.js";

/** @typedef {HTMLElement | SVGElement} Drawn */

const HANDLERS = /** @type {const} */ (["onclick", "onpointerdown", "onkeydown", "onchange", "onsubmit"]);
const CONTROLS = "input, select, [data-handles], [data-kept]";
/** The attributes that a person's taps set, and that a redraw leaves alone. */
const KEPT = ["data-busy", "open"];

/**
 * Updates `parent` to match `children`, reusing its elements where it can. `children` cannot be used again,
 * except those marked `data-kept`, which draw themselves and are only put in their place. Building a new
 * parent around one takes it out of the page for a moment.
 * @param {Element} parent
 * @param {import("./elements.js").Child[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * Returns what an old and a new node must share to count as the same: the tag, and the `data-key` or else the
 * first class.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return "";
  if (node.hasAttribute("data-kept")) return node;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * Makes `old` match `fresh`, and returns it.
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old === fresh) return old;
  if (old instanceof Element) {
    // Most of a board is pictures that have not changed. A control may differ in its handlers or its value.
    if (old.isEqualNode(fresh) && !old.matches(CONTROLS) && !old.querySelector(CONTROLS)) return old;
    const chosen = fresh instanceof HTMLSelectElement && fresh.value;
    copyAttributes(/** @type {Drawn} */ (old), /** @type {Drawn} */ (fresh));
    patch(old, [...fresh.childNodes]);
    if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = String(chosen);
    if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/**
 * @param {Drawn} old
 * @param {Drawn} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !KEPT.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
}

/**
 * Updates a scrolling list, and scrolls to its end unless the reader has scrolled back.
 * @param {Element} list
 * @param {Node[]} lines
 */
export function patchLog(list, lines) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
  patch(list, lines);
  if (atEnd) list.scrollTop = list.scrollHeight;
}
