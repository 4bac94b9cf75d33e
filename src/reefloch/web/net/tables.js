// Creates tables at which this browser has a seat.

import { t } from "../i18n/translate.js";
import { addKey, newSecret } from "../storage/keys.js";
import { readStored } from "../storage/local.js";

/**
 * Calls `create` with a new key and the name last used here, and stores the key for the new table.
 * @param {(host: {key: string, name: string}) => Promise<{id: string}>} create
 * @returns {Promise<string>} the table's id
 */
export async function createAndSit(create) {
  const key = newSecret();
  const { id } = await create({ key, name: readStored("name", "") || t("seat.unnamed") });
  addKey(id, key);
  return id;
}
