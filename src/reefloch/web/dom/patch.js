// Updates the DOM in place. Elements that stay keep their focus and any tap in progress, and CSS can
// transition them.

import { nodes } from "./elements.js";

/** @typedef {HTMLElement | SVGElement} Drawn */

/**
 * Updates `parent` to match `children`, reusing its elements where it can. `children` cannot be used again.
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
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * Makes `old` match `fresh`, and returns it.
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof Element) {
    copyAttributes(/** @type {Drawn} */ (old), /** @type {Drawn} */ (fresh));
    patch(old, [...fresh.childNodes]);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/**
 * @param {Drawn} old
 * @param {Drawn} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  old.onkeydown = fresh.onkeydown;
}
