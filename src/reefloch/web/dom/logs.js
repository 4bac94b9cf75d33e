// Keeps a list that is marked `data-log` at its end, unless the reader has scrolled back.

const END_SLACK = 30; // pixels from its end within which a list counts as scrolled to it

/** @type {ResizeObserver | undefined} */
let observer;
/**
 * Each log's width, and how far it could be scrolled, when it was last looked at.
 * @type {WeakMap<Element, {width: number, end: number}>}
 */
const sizes = new WeakMap();

/**
 * Watches the logs of a part for changes of size. `patch` calls this for what is new to the page.
 * @param {Element} part
 */
export function followLogs(part) {
  for (const log of [part, ...part.querySelectorAll("[data-log]")]) {
    if (!log.hasAttribute("data-log")) continue;
    observer ??= new ResizeObserver((changes) => changes.forEach(({ target }) => void follow(target)));
    observer.observe(log);
  }
}

/**
 * Follows a log's new lines before the next paint. Measuring it at once would lay out a half-drawn page.
 * @param {Element} changed
 */
export function followLines(changed) {
  if (changed.hasAttribute("data-log")) requestAnimationFrame(() => follow(changed));
}

/**
 * Scrolls a log to its end if it was there, or has a new width. That moves its lines, or brings it into sight.
 * @param {Element} log
 */
function follow(log) {
  if (!log.isConnected) return observer?.unobserve(log);
  const [was, width, end] = [sizes.get(log), log.clientWidth, log.scrollHeight - log.clientHeight];
  if (was?.width !== width || log.scrollTop > was.end - END_SLACK) log.scrollTop = end;
  sizes.set(log, { width, end });
}
