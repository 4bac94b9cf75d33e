// Keeps a keyboard, or a screen reader, at the next thing to do.

const FIRST = [".sheet .primary", ".confirm .go"];

let inUse = false;
addEventListener(
  "keydown",
  () => {
    inUse = true;
  },
  { capture: true },
);
// A click without a count comes from a key or a screen reader.
addEventListener(
  "click",
  (click) => {
    inUse = click.detail === 0;
  },
  { capture: true },
);

/**
 * @param {HTMLElement} table
 * @param {() => void} cancel
 */
export function listenToKeys(table, cancel) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.key === "Escape") cancel();
    // The focus moves on after each move, so a key held down would play the whole game.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  table.addEventListener("keydown", listener, { capture: true });
}

/**
 * Leaves alone someone who is in the chat or a dialog.
 * @param {HTMLElement} table
 * @param {string[]} selectors  the board's, in order
 */
export function focusNext(table, selectors) {
  const focused = document.activeElement;
  if (!inUse || (focused !== document.body && !table.contains(focused))) return;
  const next = [...FIRST, ...selectors].map((selector) => table.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (next)?.focus();
}
