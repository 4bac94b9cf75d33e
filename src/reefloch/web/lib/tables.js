import { call, newSecret } from "./api.js";
import { recall, rememberKey } from "./memory.js";
import { t } from "./words.js";

/**
 * Makes a table at which this browser has a seat, under the name that it last used.
 * @param {string} path
 * @param {Record<string, unknown>} body
 * @returns {Promise<string>} its id
 */
export async function makeTable(path, body) {
  const key = newSecret();
  const { id } = await call(path, { ...body, key, name: recall("name", "") || t("seat.unnamed") });
  rememberKey(id, key);
  return id;
}
