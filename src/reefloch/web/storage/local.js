// Reads and writes JSON values in `localStorage`.

const PREFIX = "reefloch.";

/** Holds the values in memory when the browser refuses storage, as some private modes do. */
const fallback = new Map();
/** @type {((name: string, value: unknown) => unknown)[]} */
const watchers = [];

/**
 * Returns the value stored under `name`, or `otherwise` if there is none, or it is unreadable or of another type.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function readStored(name, otherwise) {
  try {
    const value = fallback.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return otherwise === null || value?.constructor === otherwise?.constructor ? value : otherwise;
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
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
  for (const watcher of watchers) watcher(name, value);
}

/** @param {string} name */
export function removeStored(name) {
  fallback.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {} // the browser refuses storage, so it has nothing to remove
  for (const watcher of watchers) watcher(name, null);
}

/**
 * Returns whether the browser refused to store a value, which then lasts only as long as the page.
 * @param {string} name
 */
export function isUnsaved(name) {
  return fallback.has(name);
}

/**
 * Calls `watcher` whenever this tab stores a value, or with null, removes one.
 * @param {(name: string, value: unknown) => unknown} watcher
 */
export function watchStored(watcher) {
  watchers.push(watcher);
}

/** @returns {Record<string, any>} all stored values, by their names */
export function allStored() {
  return Object.fromEntries(storedNames().map((name) => [name, readStored(name, null)]));
}

/** Returns the names of all stored values. */
export function storedNames() {
  const names = [...fallback.keys()];
  try {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return [...new Set([...names, ...stored.map((name) => name.slice(PREFIX.length))])];
  } catch {
    return names;
  }
}
