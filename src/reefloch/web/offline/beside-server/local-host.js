// Makes this browser's engine a second host beside a server, with copies of the server's players.

import { DEALS_PER_REQUEST } from "../../generated/constants.js";
import { ask } from "../../net/offline-games.js";
import { devicePlayers, keysOf, stemOf } from "../../storage/players.js";
import { transact } from "../database.js";

/** @import { Problem } from "../../net/protocol.js" */
/** @import { Transport } from "../../net/transport.js" */
/** @import { Player } from "../../storage/players.js" */

/**
 * Returns the key that opens a player's copy. It gives the same id as theirs, and outlasts a renewal, of which
 * the engine may never hear.
 * @param {string} key
 */
export const copyKey = (key) => stemOf(key).repeat(2);

/** The catalogue's sentence for `storage_failed` speaks of the server. */
export const DEVICE_FAILED = {
  code: "device_failed",
  message: "this device could not save that",
  details: {},
};

/** The requests that screens make by themselves, and show something else in the meantime. */
const UNASKED = /^(summaries|head-start|players\/)/;

/**
 * Carries requests to the engine, which it starts when it is first needed.
 * @implements {Transport}
 */
export class LocalHost {
  can = () => false;
  /** The tables and replays that are known to be here. */
  tables = new Set();
  /** What each player's copy was last told, and the promise of that, by the copy's key. */
  #copies = new Map();
  #engine;
  #wake;

  /**
   * @param {Transport} engine
   * @param {import("./hosts.js").Device["wakeEngine"]} wake
   */
  constructor(engine, wake) {
    this.#engine = engine;
    this.#wake = wake;
  }

  /**
   * Returns those of the ids whose logs are in this browser. Any tab may have made one, so the database decides.
   * @param {string[]} ids
   */
  async among(ids) {
    const unknown = ids.filter((id) => !this.tables.has(id));
    const reading = transact("entries", "readonly", (store) => unknown.map((id) => store.getKey([id, 1])));
    for (const [index, { result }] of (await reading.catch(() => [])).entries())
      if (result) this.tables.add(unknown[index]);
    return ids.filter((id) => this.tables.has(id));
  }

  /** @type {Transport["request"]} */
  async request(path, body) {
    this.#wake(!UNASKED.test(path));
    try {
      return await this.#engine.request(path, typeof body === "string" ? await this.#forCopies(body) : body);
    } catch (problem) {
      throw /** @type {Problem} */ (problem).code === "storage_failed" ? DEVICE_FAILED : problem;
    }
  }

  /** @type {Transport["connect"]} */
  connect(table, listener) {
    this.#wake(true);
    let [sent, isOpen] = [Promise.resolve(), true];
    const received = (/** @type {string} */ text) =>
      isOpen && listener.received(text.replace('"code":"storage_failed"', `"code":"${DEVICE_FAILED.code}"`));
    const channel = this.#engine.connect(table, {
      opened: () => isOpen && listener.opened(),
      received,
      lost: () => isOpen && listener.lost(),
    });
    return {
      send: (text) => {
        // The table refuses a player whose copy could not be made.
        sent = sent.then(async () => channel.send(await this.#forCopies(text).catch(() => text)));
      },
      close() {
        sent.then(channel.close); // a move may be sent as the table is left
        isOpen = false;
      },
    };
  }

  /**
   * Returns a message with its players' keys replaced by those of their copies, once those are up to date.
   * @param {string} text
   */
  async #forCopies(text) {
    const named = devicePlayers().filter(({ key }) => text.includes(key));
    for (const player of named) await this.#copy(player);
    return named.reduce((changed, { key }) => changed.replaceAll(key, copyKey(key)), text);
  }

  /**
   * Gives a player's copy the name, face, stars and deals that this device knows.
   * @param {Player} player
   * @returns {Promise<void>}
   */
  #copy(player) {
    const [key, ...merged] = keysOf(player).map(copyKey);
    const { name, avatar, progress: { stars = {}, deals = {} } = {} } = player;
    const latest = Object.fromEntries(Object.entries(deals).slice(-DEALS_PER_REQUEST));
    const told = JSON.stringify([name, avatar, merged, stars, latest]);
    const tell = async () => {
      await ask(this.#engine, "players", { key, name, avatar });
      // The other may have no copy, or have been merged already.
      for (const other of merged) await ask(this.#engine, "players/merge", { key, other }).catch(() => {});
      await ask(this.#engine, "players/progress", { key, stars, deals: latest });
    };
    if (this.#copies.get(key)?.told !== told) {
      const done = tell();
      done.catch(() => this.#copies.delete(key));
      this.#copies.set(key, { told, done });
    }
    return this.#copies.get(key).done;
  }
}
