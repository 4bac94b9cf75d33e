// Protects a board from accidental double taps.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 24; // pixels

/**
 * Ignores the second tap of a double tap. The board is redrawn within milliseconds of the first, so the
 * second would land on something new and make another move.
 * @param {HTMLElement} element
 */
export function ignoreDoubleTaps(element) {
  /** @type {MouseEvent | null} */
  let last = null;
  /** @param {MouseEvent} tap */
  const listener = (tap) => {
    if (tap.detail === 0) return; // the click came from the keyboard
    const soon = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (last && soon && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT) {
      tap.stopPropagation();
      tap.preventDefault();
    } else last = tap;
  };
  element.addEventListener("click", listener, { capture: true });
}
