import { t } from "../i18n/translate.js";
import { addKey } from "../storage/keys.js";
import { readStored } from "../storage/local.js";
import { call, newSecret } from "./api.js";

/**
 * Makes a table at which this browser has a seat, under the name that it last used.
 * @param {string} path
 * @param {Record<string, unknown>} body
 * @returns {Promise<string>} its id
 */
export async function makeTable(path, body) {
  const key = newSecret();
  const { id } = await call(path, { ...body, key, name: readStored("name", "") || t("seat.unnamed") });
  addKey(id, key);
  return id;
}
