// What this browser remembers: its keys to tables, and its owner's preferences.

const PREFIX = "reefloch.";

/** Stands in while the browser refuses storage, as some private modes do. */
const fallback = new Map();

/**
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
}

export function storedNames() {
  const names = [...fallback.keys()];
  try {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return [...names, ...stored.map((name) => name.slice(PREFIX.length))];
  } catch {
    return names;
  }
}
