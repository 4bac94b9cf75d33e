// Stores this browser's keys. A key is the secret that proves who holds a seat or hosts a table.

import { readStored, storedNames, writeStored } from "./local.js";

const TABLE = "table.";
const MOST_KEYS = 12; // as many as a socket may present

/**
 * Returns what is stored about a table.
 * @param {string} table
 * @returns {{keys: string[], visited: number}}
 */
function known(table) {
  return readStored(TABLE + table, { keys: [], visited: 0 });
}

/** @param {string} table */
export function keysFor(table) {
  return known(table).keys;
}

/**
 * Replaces a table's keys and marks it as just visited. Nothing is stored for a table that is only watched.
 * @param {string} table
 * @param {string[]} keys
 */
export function storeKeys(table, keys) {
  if (keys.length > 0 || known(table).visited) {
    writeStored(TABLE + table, { keys: [...new Set(keys)].slice(-MOST_KEYS), visited: Date.now() });
  }
}

/**
 * Adds a key to a table's. A malformed one is ignored, as the server would refuse the whole hello.
 * @param {string} table
 * @param {string} key
 */
export function addKey(table, key) {
  if (/^[\w-]{22,64}$/.test(key)) storeKeys(table, [...keysFor(table), key]);
}

/** Returns the ids of the tables that this browser has keys to, the last visited first. */
export function ownTables() {
  return storedNames()
    .filter((name) => name.startsWith(TABLE))
    .map((name) => name.slice(TABLE.length))
    .filter((table) => keysFor(table).length > 0)
    .sort((a, b) => known(b).visited - known(a).visited);
}

/** Returns a random key or request id. `crypto.randomUUID` would do, but pages on plain HTTP lack it. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(18));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
