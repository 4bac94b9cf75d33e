const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 24; // pixels

/**
 * Swallows the second tap of a double tap. A server answers within milliseconds, so that tap would land
 * on whatever has been drawn there since, and make a move of its own.
 * @param {HTMLElement} element
 */
export function ignoreDoubleTaps(element) {
  /** @type {MouseEvent | null} */
  let last = null;
  /** @param {MouseEvent} tap */
  const listener = (tap) => {
    if (tap.detail === 0) return; // a key, not a finger
    const soon = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (last && soon && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT) {
      tap.stopPropagation();
      tap.preventDefault();
    } else last = tap;
  };
  element.addEventListener("click", listener, { capture: true });
}
