// Reads and writes JSON values in `localStorage`.

const PREFIX = "reefloch.";

/** Holds the values in memory when the browser refuses storage, as some private modes do. */
const fallback = new Map();
/** @type {((name: string, value: unknown) => unknown)[]} */
const watchers = [];

/**
 * Returns the value stored under `name`, or `otherwise` if there is none or it is unreadable.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function readStored(name, otherwise) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeStored(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
  for (const watcher of watchers) watcher(name, value);
}

/**
 * Calls `watcher` whenever this tab stores a value.
 * @param {(name: string, value: unknown) => unknown} watcher
 */
export function watchStored(watcher) {
  watchers.push(watcher);
}

/** Returns the names of all stored values. */
export function storedNames() {
  const names = [...fallback.keys()];
  try {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return [...names, ...stored.map((name) => name.slice(PREFIX.length))];
  } catch {
    return names;
  }
}
