// Opens the site's IndexedDB, which holds the tables' logs and snapshots, the players and their results,
// and a copy of the settings.

const NAME = "reefloch";
const VERSION = 3;
/** The errors of a connection that has closed: before a transaction, and in the middle of one. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError", "AbortError"];
const ATTEMPTS = 3;

const STORES = /** @type {const} */ ([
  "entries", // by [table, number]
  "snapshots", // by table
  "settings", // by name
  "documents", // by id
  "results", // by [owner, table]
  "answers", // by [kind, id]; see beside-server/remembered.js
]);

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      const { objectStoreNames } = request.result;
      for (const name of STORES) if (!objectStoreNames.contains(name)) request.result.createObjectStore(name);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Runs `work` in one transaction, and resolves with what it returns once the transaction is on disk.
 * Safari drops the connection of a page that was in the background, so `work` may run again on a new one.
 * @template T
 * @param {(typeof STORES)[number]} name  of the store that `work` is given; its transaction has the others too
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(name, mode, work) {
  for (let attempt = 1; ; attempt++) {
    opened ??= open();
    const connection = opened;
    try {
      const transaction = (await connection).transaction([...STORES], mode, { durability: "strict" });
      const result = work(transaction.objectStore(name));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return result;
    } catch (error) {
      connection.then((database) => database.close()).catch(() => {});
      if (opened === connection) opened = null;
      const isLost = error instanceof DOMException && LOST_CONNECTION.includes(error.name);
      if (!isLost || attempt === ATTEMPTS) throw error;
    }
  }
}
