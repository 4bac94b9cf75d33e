// Keeps a copy of the settings in IndexedDB, beside the games.
// Browsers write `localStorage` to disk late, so a crash could keep a game and lose the key to its seat.

import { readStored, watchStored, writeStored } from "../storage/local.js";
import { transact } from "./database.js";

/** Restores the settings that `localStorage` has lost, and copies each later change. */
export async function keepSettingsCopied() {
  try {
    const [names, values] = await transact("settings", "readonly", (store) => [
      store.getAllKeys(),
      store.getAll(),
    ]);
    for (const [index, name] of names.result.map(String).entries()) {
      if (readStored(name, null) === null) writeStored(name, values.result[index]);
    }
  } catch {
    return; // the engine finds the same, and the home screen says so
  }
  watchStored((name, value) =>
    transact("settings", "readwrite", (store) =>
      value === null ? store.delete(name) : store.put(value, name),
    ).catch(() => {}),
  );
}
