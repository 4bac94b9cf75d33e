// Implements `EntryStore` of reefloch/offline/storage.py on IndexedDB. A row is [table, [number, body, date]].

import { transact } from "../database.js";

/** @param {IDBKeyRange} [keys] */
async function readRows(keys) {
  const request = await transact("entries", "readonly", (store) => store.getAll(keys));
  return JSON.stringify(request.result);
}

/**
 * Returns the store, or undefined if the browser refuses IndexedDB.
 * @param {object} listener
 * @param {(table: string) => void} listener.appended  called when another tab has added to a table's log
 * @param {() => void} listener.failed  called when a write fails, as it does on a full device
 */
export async function openEntryStore(listener) {
  try {
    await transact("entries", "readonly", () => {});
  } catch {
    return undefined;
  }
  const tabs = new BroadcastChannel("reefloch.entries");
  tabs.onmessage = ({ data }) => listener.appended(data);
  return {
    /** @param {string} text */
    async add(text) {
      /** @type {[string, [number, string, number]][]} */
      const rows = JSON.parse(text);
      try {
        await transact("entries", "readwrite", (store) =>
          rows.map((row) => store.add(row, [row[0], row[1][0]])),
        );
      } catch (error) {
        if (error instanceof DOMException && error.name === "ConstraintError") return false;
        listener.failed();
        throw error;
      }
      for (const table of new Set(rows.map(([table]) => table))) tabs.postMessage(table);
      return true;
    },
    /** @type {(table: string, first: number) => Promise<string>} */
    read: (table, first) => readRows(IDBKeyRange.bound([table, first], [table, Number.POSITIVE_INFINITY])),
    read_all: () => readRows(),
    /** @type {(table: string, text: string) => Promise<unknown>} */
    put_snapshot: (table, text) => transact("snapshots", "readwrite", (store) => void store.put(text, table)),
    /** @type {(table: string) => Promise<string>} */
    get_snapshot: async (table) =>
      (await transact("snapshots", "readonly", (store) => store.get(table))).result ?? "",
  };
}
