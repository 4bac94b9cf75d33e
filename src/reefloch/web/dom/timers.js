// Runs timers. Those of a screen end when a signal is aborted.

const REFRESH_MS = 15_000;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Calls `action` after that many milliseconds, unless the signal is aborted first.
 * @param {number} ms
 * @param {AbortSignal} ended
 * @param {() => unknown} action
 */
export function after(ms, ended, action) {
  const timer = setTimeout(action, ms);
  ended.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * Calls `action` every so many milliseconds, until the signal is aborted.
 * @param {number} ms
 * @param {AbortSignal} ended
 * @param {() => unknown} action
 */
export function every(ms, ended, action) {
  const timer = setInterval(action, ms);
  ended.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Calls `refresh` now and then while the page is in sight, and at once when it or the network comes back.
 * @param {() => unknown} refresh
 * @param {AbortSignal} stopped
 */
export function keepFresh(refresh, stopped) {
  const refreshIfSeen = () => document.hidden || refresh();
  every(REFRESH_MS, stopped, refreshIfSeen);
  for (const event of ["visibilitychange", "online"])
    addEventListener(event, refreshIfSeen, { signal: stopped, capture: true });
}
