// Makes one transport of a server and this browser's engine. A game is played where it began. One that needs
// no server begins here, so that it outlasts the signal. one-player.js answers the requests about players.

import { ask } from "../../net/offline-games.js";
import { requestOf } from "../../net/requests.js";
import { UNREACHABLE } from "../../net/transport.js";
import { keysFor, storedTables } from "../../storage/keys.js";
import { stored } from "../../storage/schema.js";
import { playDeal } from "./daily-deal.js";
import { handOverFinishedGames } from "./handover.js";
import { DEVICE_FAILED } from "./local-host.js";
import { PLAYER_ROUTES } from "./one-player.js";
import { recall, remember } from "./remembered.js";

/** @import { NewTable, OwnTables, Summary } from "../../net/protocol.js" */
/** @import { Channel, ChannelListener, Transport } from "../../net/transport.js" */
/** @import { LocalHost } from "./local-host.js" */
/** @import { Signal } from "./signal.js" */

/**
 * @typedef {object} Device  What the hosts need of the page around them.
 * @property {Transport["request"]} catalogue  reads the one that came with the page's files
 * @property {() => boolean} hasEngine  whether the engine runs, or can be started with no network
 * @property {() => boolean} engineRuns
 * @property {(isAwaited?: boolean) => void} wakeEngine  starts it, and shows its progress if someone waits for it
 * @property {() => Promise<boolean>} canBeginGames  whether a game that began here would be kept, and open with
 *   no network. It waits for the engine to start.
 * @property {() => void} changed  called when asking again would bring other answers
 */

const OF_A_TABLE = /^(?:tables|replays)\/([\w-]+)/;
const BEGINS = /^(tables|guides|challenges|replays)$/;
const SAME_ANYWHERE = /^(head-start|puzzles|voyages)\b/;
/** How soon the summary of an open table is first remembered, and how often after that. */
const [FIRST_SUMMARY_MS, SUMMARY_MS] = [500, 30_000];
const RESEND_MS = 300_000; // between tries at a game that the server does not take, as each costs mobile data
const ENGINE_PATIENCE_MS = 15_000; // for an engine that is starting, while the server is there

/** @implements {Transport} */
export class Hosts {
  /** Resolves once the handovers that have been asked for have ended. */
  handedOver = Promise.resolve();
  #triedAt = 0;

  /**
   * @param {Signal} server
   * @param {LocalHost} local
   * @param {Device} device
   */
  constructor(server, local, device) {
    this.server = server;
    this.local = local;
    this.device = device;
  }

  /** @type {Transport["can"]} */
  can(what, table) {
    if (table && this.local.tables.has(table)) return false;
    return what !== "keep records" || this.server.isUp;
  }

  /** @type {Transport["request"]} */
  async request(path, body) {
    const table = path.match(OF_A_TABLE)?.[1];
    if (table) return (await this.hostOf(table)).request(path, body);
    if (path.startsWith("catalogue")) return this.device.catalogue(path);
    if (BEGINS.test(path)) return this.begin(path, body);
    if (SAME_ANYWHERE.test(path)) {
      const from = (/** @type {Transport} */ host) => () => host.request(path, body);
      return this.either(from(this.server), from(this.local));
    }
    const fields = () => JSON.parse(String(body));
    if (path === "summaries") return JSON.stringify(await this.#summaries(fields()));
    if (path === "deals") return playDeal(this, fields());
    if (path in PLAYER_ROUTES) return JSON.stringify(await PLAYER_ROUTES[path](this, fields()));
    return this.server.request(path, body);
  }

  /** @type {Transport["connect"]} */
  connect(table, listener) {
    /** @type {Channel | null} */
    let channel = null;
    let isClosed = false;
    this.hostOf(table).then((host) => {
      if (!isClosed) channel = host.connect(table, this.#following(table, listener));
    });
    return {
      send: (text) => channel?.send(text),
      close() {
        isClosed = true;
        channel?.close();
      },
    };
  }

  /** @param {string} table */
  async hostOf(table) {
    return (await this.local.among([table])).length > 0 ? this.local : this.server;
  }

  /**
   * Returns what the first function does or, if the server proves to be out of reach, the second.
   * @template T
   * @param {() => Promise<T>} online
   * @param {() => Promise<T>} offline
   */
  async either(online, offline) {
    if (!this.device.hasEngine()) return online();
    if (!this.server.isUp) return offline();
    return online().catch((problem) =>
      problem === UNREACHABLE && !this.server.isUp ? offline() : Promise.reject(problem),
    );
  }

  /**
   * Waits for work that needs the engine, but resolves with false if that takes long and the server is there.
   * An engine may never start and never say so: Pyodide only logs that its WebAssembly could not be loaded.
   * @template T
   * @param {Promise<T>} work
   * @returns {Promise<T | false>}
   */
  unlessStuck(work) {
    let watch = 0;
    const stuck = new Promise((resolve) => {
      watch = setInterval(() => this.server.isUp && resolve(false), ENGINE_PATIENCE_MS);
    });
    return Promise.race([work, stuck]).finally(() => clearInterval(watch));
  }

  /** Sends the server the games that have ended here, if it can be reached. */
  handOver() {
    this.handedOver = this.handedOver.then(async () => {
      if (!this.server.isUp || !this.device.engineRuns()) return;
      this.#triedAt = Date.now();
      /** @type {Transport["request"]} */
      const request = (path, body) => requestOf(this.server, path, body); // which asks for any passphrase
      if ((await handOverFinishedGames(this.local, { request })).length > 0) this.device.changed();
    });
  }

  /** Starts the engine if one of its games may go on, or has yet to be sent. */
  async wakeIfNeeded() {
    if (!(await this.local.among(storedTables())).every(wasSent)) this.device.wakeEngine();
  }

  /**
   * Makes a table: here if it needs no server or that is out of reach, and otherwise on the server.
   * @type {Transport["request"]}
   */
  async begin(path, body) {
    const here = async () => {
      // The server rates no game that it did not watch.
      const casual = path === "tables" ? JSON.stringify({ ...JSON.parse(String(body)), rated: false }) : body;
      const answer = await this.local.request(path, casual);
      this.local.tables.add(JSON.parse(answer).id);
      return answer;
    };
    const there = () => this.server.request(path, body);
    if (needsNoServer(path, body) && (await this.unlessStuck(this.device.canBeginGames()))) {
      return here().catch((problem) =>
        problem === DEVICE_FAILED && this.server.isUp ? there() : Promise.reject(problem),
      );
    }
    if (this.server.isUp) await this.server.check(); // first, as a request that is given up may still make a table
    return this.either(there, here);
  }

  /**
   * Sums up tables of both hosts. For one that cannot answer at once, its last answers stand in.
   * @param {OwnTables} asked
   */
  async #summaries({ tables }) {
    const here = await this.local.among(Object.keys(tables));
    const there = Object.keys(tables).filter((id) => !here.includes(id));
    /** @type {(host: Transport, ids: string[]) => Promise<Summary[]>} */
    const from = async (host, ids) => {
      if (ids.length === 0) return [];
      /** @type {Summary[]} */
      const found = await ask(host, "summaries", {
        tables: Object.fromEntries(ids.map((id) => [id, tables[id]])),
      });
      const lasting = new Map(found.map((each) => [each.id, { ...each, seconds_left: null }]));
      await remember(
        "summary",
        ids.map((id) => [id, lasting.get(id) ?? null]),
      );
      return found;
    };
    const [local, served] = await Promise.all([
      this.device.engineRuns() ? from(this.local, here) : recall("summary", here),
      this.either(
        () => from(this.server, there),
        () => recall("summary", there),
      ),
    ]);
    const isUnsent = local.some(({ id, status }) => status === "over" && !wasSent(id));
    if (isUnsent && Date.now() - this.#triedAt > RESEND_MS) this.handOver();
    return [...served, ...local];
  }

  /**
   * Returns a listener that also hands over a game that ends here, and remembers the table's summary, since the
   * signal may go before the home screen has asked for it.
   * @param {string} table
   * @param {ChannelListener} listener
   * @returns {ChannelListener}
   */
  #following(table, listener) {
    let summedUpAt = 0;
    const sumUp = () => this.#summaries({ tables: { [table]: keysFor(table) } }).catch(() => {});
    return {
      ...listener,
      received: (text) => {
        listener.received(text);
        const hasEnded = JSON.parse(text).status === "over";
        if (keysFor(table).length === 0 || (!hasEnded && Date.now() - summedUpAt < SUMMARY_MS)) return;
        summedUpAt = Date.now();
        if (hasEnded && this.local.tables.has(table)) this.handOver();
        setTimeout(sumUp, FIRST_SUMMARY_MS);
      },
    };
  }
}

/**
 * Returns whether a request is for an unrated game of one person against bots.
 * @type {(path: string, body?: string | Blob) => boolean}
 */
function needsNoServer(path, body) {
  if (path !== "tables") return path !== "replays";
  /** @type {NewTable} */
  const { bots, rated } = JSON.parse(String(body));
  return !rated && bots.filter((bot) => bot === null).length === 1;
}

/** @param {string} table */
const wasSent = (table) => "waiting" in stored.sent(table).get();
