// Keeps one intent from acting twice, on every screen.

const DOUBLE_TAP_MS = 600;
const CONFIRMING_MS = 250; // on something chosen, where a second tap is how to confirm
const SAME_SPOT = 24; // pixels

/** @type {MouseEvent | null} */
let lastTap = null;

/** Starts dropping second taps. Typing between two taps shows that the second is meant. */
export function guardTaps() {
  document.addEventListener("click", dropSecondTap, { capture: true });
  document.addEventListener("beforeinput", () => {
    lastTap = null;
  });
}

/**
 * Drops the second tap of a double tap, which would land on whatever the first has drawn there. An element
 * can set the milliseconds for itself and its content with `data-double-tap`.
 * @param {MouseEvent} tap
 */
function dropSecondTap(tap) {
  const target = /** @type {Element} */ (tap.target);
  const fromLabel = lastTap?.target instanceof Element && lastTap.target.closest("label")?.control === target;
  if (tap.detail === 0 || fromLabel) return; // a click whose `detail` is 0 comes from the keyboard
  const usual = Number(target.closest("[data-double-tap]")?.getAttribute("data-double-tap") ?? DOUBLE_TAP_MS);
  const within = target.closest("[data-proposed]") ? CONFIRMING_MS : usual;
  const soon = lastTap && tap.timeStamp - lastTap.timeStamp < within;
  if (lastTap && soon && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT) {
    tap.stopPropagation();
    tap.preventDefault();
  } else lastTap = tap;
}

/**
 * Runs a button's or a form's action, unless the promise from its last run is still pending.
 * @param {Event} event
 * @param {() => unknown} action
 */
export function runOnce(event, action) {
  const element = /** @type {Element} */ (event.currentTarget);
  if (element.hasAttribute("data-busy")) return;
  const result = action();
  if (!(result instanceof Promise)) return;
  element.toggleAttribute("data-busy", true);
  result.finally(() => element.removeAttribute("data-busy"));
}
