// Updates the DOM in place. Elements that stay keep their focus and any tap in progress, and CSS can
// transition them.

import { nodes } from "./elements.js";
import { followLines, followLogs } from "./logs.js";
import { measureInside } from "./sizes.js";

/** @typedef {HTMLElement | SVGElement} Drawn */

const HANDLERS = /** @type {const} */ ([
  "onclick",
  "onpointerdown",
  "onkeydown",
  "oninput",
  "onchange",
  "onsubmit",
]);
const CONTROLS = "input, select, [data-handles], [data-kept]";
/** The attributes that taps, animations and measurements set, and that a redraw leaves alone. */
const KEPT = ["data-busy", "data-glides", "data-size", "open"];

/**
 * What each placeholder of `memo` stands for, and what each node that took one's place was drawn from.
 * @type {WeakMap<Node, {name: string, inputs: unknown[], draw: () => Node | null}>}
 */
const memos = new WeakMap();

/**
 * Returns a placeholder for a part that `patch` draws only when it is new, or one of `inputs` has changed. That
 * saves time, and leaves alone a part that draws itself.
 * @param {string} name  tells it from its siblings
 * @param {unknown[]} inputs  all that the part and its handlers depend on
 * @param {() => Node | null} draw
 */
export function memo(name, inputs, draw) {
  const placeholder = document.createElement("template");
  memos.set(placeholder, { name, inputs, draw });
  return placeholder;
}

/**
 * Updates `parent` to match `children`, reusing its elements where it can. `children` cannot be used again,
 * except those marked `data-kept`, which draw themselves and are only put in their place. Building a new
 * parent around one takes it out of the page for a moment, which `memo` avoids.
 *
 * An input shows its `value`, but with no `oninput` it keeps what is typed until that changes.
 * @param {Element} parent
 * @param {import("./elements.js").Child[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const sought = identity(fresh);
    const index = spare.findIndex((old) => identity(old) === sought);
    const old = index < 0 ? null : spare.splice(index, 1)[0];
    const node = memos.has(fresh) ? recall(old, fresh) : old ? update(old, fresh) : expand(fresh);
    if (node !== old && old) spare.push(old);
    return node;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * Returns the node for a placeholder, which is `old` if that can be kept or updated.
 * @param {ChildNode | null} old
 * @param {Node} placeholder
 */
function recall(old, placeholder) {
  const [was, now] = [old && memos.get(old), memos.get(placeholder)];
  if (!now) return placeholder;
  if (old && was && now.inputs.every((input, index) => input === was.inputs[index])) return old;
  const fresh = now.draw() ?? new Text();
  const node = old && kind(old) === kind(fresh) ? update(old, fresh) : expand(fresh);
  memos.set(node, now);
  return node;
}

/**
 * Draws the placeholders inside a node that is new to the page, and returns it.
 * @param {Node} fresh
 * @returns {Node}
 */
function expand(fresh) {
  if (!(fresh instanceof Element)) return fresh;
  for (const placeholder of fresh.querySelectorAll("template"))
    placeholder.replaceWith(recall(null, placeholder));
  measureInside(fresh);
  followLogs(fresh);
  return fresh;
}

/** @param {Node} node */
function identity(node) {
  return memos.get(node)?.name ?? kind(node);
}

/**
 * Returns what an old and a new node must share to count as the same: the tag, and the `data-key` or else the
 * first class.
 * @param {Node} node
 */
function kind(node) {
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
    const hasNewValue = old.getAttribute("value") !== /** @type {Element} */ (fresh).getAttribute("value");
    copyAttributes(/** @type {Drawn} */ (old), /** @type {Drawn} */ (fresh));
    patch(old, [...fresh.childNodes]);
    if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = String(chosen);
    if (old instanceof HTMLInputElement) updateInput(old, hasNewValue);
    followLines(old);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/**
 * @param {HTMLInputElement} input
 * @param {boolean} hasNewValue
 */
function updateInput(input, hasNewValue) {
  input.checked = input.defaultChecked;
  const isStale =
    (input.oninput || hasNewValue) && input.hasAttribute("value") && input.value !== input.defaultValue;
  if (isStale) input.value = input.defaultValue;
}

/**
 * @param {Drawn} old
 * @param {Drawn} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    const isKept = KEPT.includes(name) || (name === "style" && old.hasAttribute("data-measured"));
    if (!fresh.hasAttribute(name) && !isKept) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
}
