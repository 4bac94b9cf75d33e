// Creates and sums up the tables at which this browser has a seat.

import { t } from "../i18n/translate.js";
import { addKey, followToRematch, newSecret, withKeys } from "../storage/keys.js";
import { readStored } from "../storage/local.js";
import { currentPlayer } from "../storage/players.js";
import { commandClub, getSummaries } from "./api.js";

/**
 * Calls `create` with a new key and a name, and stores the key for the new table.
 * @param {(host: {key: string, name: string}) => Promise<{id: string}>} create
 * @param {string} [typed]  the name; without it, the one last used here
 * @returns {Promise<string>} the table's id
 */
export async function createAndSit(create, typed) {
  const key = newSecret();
  const { id } = await create({ key, name: (typed ?? readStored("name", "")) || t("seat.unnamed") }).catch(
    (problem) => {
      // A name from an earlier release may be refused now, where there is no field to change it.
      if (typed !== undefined || !["name_reserved", "bad_name"].includes(problem.code)) throw problem;
      return create({ key, name: t("seat.unnamed") });
    },
  );
  addKey(id, key);
  return id;
}

/**
 * Creates a table that a club's page lists, as the player who is using this device.
 * @param {string} club
 * @param {import("./protocol.js").NewTable} table
 */
export async function createInClub(club, table) {
  const answer = await commandClub(club, {
    key: currentPlayer().key,
    command: { type: "open_table", table },
  });
  return { id: String(answer.table) };
}

/**
 * Returns the summaries of these tables, and of their rematches that this browser has not seen yet.
 * @param {string[]} ids
 * @returns {Promise<import("./protocol.js").Summary[]>}
 */
export async function summariesOf(ids) {
  if (ids.length === 0) return [];
  const tables = (await Promise.all(withKeys(ids).map((batch) => getSummaries({ tables: batch })))).flat();
  const rematches = tables.flatMap(({ id, rematch }) =>
    rematch && followToRematch(id, rematch) ? rematch : [],
  );
  return [...tables, ...(await summariesOf(rematches))];
}
