// Hands the games that this browser's engine has finished over to the server, for their players' records.

import { ask, isGamesFault, sendGame } from "../../net/offline-games.js";
import { storedTables, withKeys } from "../../storage/keys.js";
import { devicePlayers, playerWithId } from "../../storage/players.js";
import { shareMistakes } from "../../storage/puzzles.js";
import { stored } from "../../storage/schema.js";

/** @import { Summary } from "../../net/protocol.js" */
/** @import { Transport } from "../../net/transport.js" */

/** The games that the server has refused. They are sent again after a reload, as it may be upgraded. */
const refused = new Set();
/** The games whose requests got no answer. They go last, in case the game itself was the cause. */
const unanswered = new Set();

/**
 * Sends each finished game that the server lacks, the oldest first. The games stay in this browser too.
 * It may be called at any time, and from several tabs. It never rejects: what is left goes with the next call.
 * @param {Transport} local  the engine in this browser
 * @param {Pick<Transport, "request">} server
 * @returns {Promise<string[]>} the ids, in this browser, of the games that this call found in the record
 */
export async function handOverFinishedGames(local, server) {
  const joined = [];
  for (const table of await finishedGames(local).catch(() => [])) {
    try {
      const answer = await sendGame(server, await ask(local, `tables/${table}/log`), devicePlayers());
      const waiting = answer.waiting.flatMap(({ player }) => player ?? []);
      stored.sent(table).set({ table: answer.table, waiting });
      shareMistakes(table);
      if (isDue(table)) refused.add(table); // for one of its players, whose key the server does not take
      if (answer.table) joined.push(table);
    } catch (problem) {
      (isGamesFault(problem) ? refused : unanswered).add(table);
      if (!isGamesFault(problem)) break;
    }
  }
  return joined;
}

/**
 * Returns whether a game has not been sent, or one of its players has come back to this device since.
 * @param {string} table
 */
function isDue(table) {
  const { waiting } = stored.sent(table).get();
  return !refused.has(table) && (!waiting || waiting.some((id) => playerWithId(id)));
}

/**
 * Returns the ids of the engine's finished games that are due, in the order in which to send them.
 * @param {Transport} local
 */
async function finishedGames(local) {
  const batches = withKeys(storedTables().filter(isDue)).map((tables) => ask(local, "summaries", { tables }));
  /** @type {Summary[]} */
  const summaries = (await Promise.all(batches)).flat();
  const rank = (/** @type {Summary} */ { id }) => Number(unanswered.has(id));
  return summaries
    .filter(({ status }) => status === "over")
    .sort((one, other) => rank(one) - rank(other) || one.played_at - other.played_at)
    .map(({ id }) => id);
}
