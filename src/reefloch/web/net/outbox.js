// Stores the requests that no table has answered yet, so that they survive a reload. All tabs share them.

import { stored } from "../storage/schema.js";

/** @import { Waiting } from "../storage/schema.js" */

export function outbox() {
  return stored.outbox.get().filter((entry) => entry?.request?.id);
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
  stored.outbox.set([...entries.values()]);
}

/**
 * Removes the entry whose request has that id, and returns it.
 * @param {string} id
 */
export function takeFromOutbox(id) {
  const entries = outbox();
  const taken = entries.find(({ request }) => request.id === id);
  const others = entries.filter((entry) => entry !== taken);
  if (taken) stored.outbox.set(others);
  return taken;
}
