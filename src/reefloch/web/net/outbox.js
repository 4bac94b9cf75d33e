// Stores the requests that no table has answered yet, so that they survive a reload. All tabs share them.

import { readStored, writeStored } from "../storage/local.js";

/**
 * @typedef {object} Waiting
 * @property {string} table
 * @property {import("./protocol.js").AnyRequest} request
 * @property {boolean} sent  whether it has been sent before, and so may have arrived
 */

/** @returns {Waiting[]} */
export function outbox() {
  return readStored("outbox", /** @type {Waiting[]} */ ([])).filter((entry) => entry?.request?.id);
}

/** @param {string} table */
export function waitingFor(table) {
  return outbox().filter((entry) => entry.table === table);
}

/**
 * Adds an entry, or replaces the one whose request has the same id.
 * @param {Waiting} entry
 */
export function putInOutbox(entry) {
  const entries = new Map([...outbox(), entry].map((each) => [each.request.id, each]));
  writeStored("outbox", [...entries.values()]);
}

/**
 * Removes the entry whose request has that id, and returns it.
 * @param {string} id
 */
export function takeFromOutbox(id) {
  const entries = outbox();
  const taken = entries.find(({ request }) => request.id === id);
  const others = entries.filter((entry) => entry !== taken);
  if (taken) writeStored("outbox", others);
  return taken;
}
