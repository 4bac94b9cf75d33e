import { t } from "../i18n/translate.js";
import { recall, rememberKey } from "../storage/local.js";
import { call, newSecret } from "./api.js";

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
