// Redraws in place. Elements that stay keep their focus and a tap under way, and CSS can move them smoothly.

import { nodes } from "./elements.js";

/** @typedef {HTMLElement | SVGElement} Drawn */

/**
 * Makes `parent` look as if it held `children`, which are used up.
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

/** An element without a key goes by its tag and first class. @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "";
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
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
