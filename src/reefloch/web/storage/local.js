// What this browser remembers: its keys to tables, and its owner's preferences.

const PREFIX = "reefloch.";
const TABLE = "table.";
const MOST_KEYS = 12; // as many as a socket may present

/** Stands in while the browser refuses storage, as some private modes do. */
const fallback = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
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
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}

/**
 * @param {string} table
 * @returns {{keys: string[], visited: number}}
 */
function known(table) {
  return recall(TABLE + table, { keys: [], visited: 0 });
}

/** @param {string} table */
export function keysFor(table) {
  return known(table).keys;
}

/**
 * @param {string} table
 * @param {string[]} keys
 */
export function keepKeys(table, keys) {
  if (keys.length > 0 || known(table).visited) {
    remember(TABLE + table, { keys: [...new Set(keys)].slice(-MOST_KEYS), visited: Date.now() });
  }
}

/**
 * @param {string} table
 * @param {string} key
 */
export function rememberKey(table, key) {
  if (/^[\w-]{22,64}$/.test(key)) keepKeys(table, [...keysFor(table), key]);
}

/** The ids of the tables that this browser has keys to, last visited first. */
export function ownTables() {
  let names = [...fallback.keys()];
  try {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    names = [...names, ...stored.map((name) => name.slice(PREFIX.length))];
  } catch {
    // The fallback's names are all there is.
  }
  return names
    .filter((name) => name.startsWith(TABLE))
    .map((name) => name.slice(TABLE.length))
    .filter((table) => keysFor(table).length > 0)
    .sort((a, b) => known(b).visited - known(a).visited);
}
