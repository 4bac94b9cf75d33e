// Keeps the hosts' last answers about tables and players, to show while a host cannot be asked.

import { storedTables } from "../../storage/keys.js";
import { devicePlayers, stemOf } from "../../storage/players.js";
import { transact } from "../database.js";

/** @import { Profile, Results, Summary } from "../../net/protocol.js" */

/**
 * A summary is kept by its table's id, and the others by `stemOf` their player's key.
 * @typedef {{summary: Summary, profile: Profile, results: Results, seats: Profile["tables"]}} Answers
 */

/** What this tab has written, as the home screen brings the same answers again and again. */
const written = new Map();

/**
 * Stores answers by their ids, and removes those that are null. A failure only leaves older ones.
 * @template {keyof Answers} K
 * @param {K} kind
 * @param {[string, Answers[K] | null][]} answers
 */
export async function remember(kind, answers) {
  const news = answers.filter(([id, answer]) => written.get(`${kind} ${id}`) !== JSON.stringify(answer));
  if (news.length === 0) return;
  for (const [id, answer] of news) written.set(`${kind} ${id}`, JSON.stringify(answer));
  await transact("answers", "readwrite", (store) => {
    for (const [id, answer] of news) answer ? store.put(answer, [kind, id]) : store.delete([kind, id]);
  }).catch(() => written.clear());
}

/**
 * Returns the answers that are stored for any of these ids.
 * @template {keyof Answers} K
 * @param {K} kind
 * @param {string[]} ids
 * @returns {Promise<Answers[K][]>}
 */
export async function recall(kind, ids) {
  const reading = transact("answers", "readonly", (store) => ids.map((id) => store.get([kind, id])));
  return (await reading.catch(() => [])).flatMap(({ result }) => result ?? []);
}

/**
 * Removes every answer that may name a player who was deleted. The hosts give them again without the name.
 * @param {string} key
 */
export async function forgetAnswers(key) {
  written.clear();
  await transact("answers", "readwrite", (store) => {
    for (const kind of ["summary", "results"]) store.delete(IDBKeyRange.bound([kind], [kind, []]));
    for (const kind of ["profile", "seats"]) store.delete([kind, stemOf(key)]);
  }).catch(() => {}); // with no storage, nothing was kept
}

/** Removes the answers about tables and players that have left this device. */
export async function forgetAbsent() {
  const reading = transact("answers", "readonly", (store) => store.getAllKeys());
  const keys = /** @type {[keyof Answers, string][]} */ ((await reading.catch(() => null))?.result ?? []);
  const present = new Set([...storedTables(), ...devicePlayers().map(({ key }) => stemOf(key))]);
  for (const [kind, id] of keys) if (!present.has(id)) await remember(kind, [[id, null]]);
}
