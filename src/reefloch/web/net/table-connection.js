import { newSecret } from "../storage/keys.js";
import { connectToTable } from "./api.js";

/** @import { Problem, Update } from "./protocol.js" */
/** @import { Channel } from "./transport.js" */

const PROTOCOL = 1;
const TICK_MS = 500;
const QUIET_MS = 10_000; // after which the line is tested
const ANSWER_MS = 2000; // after which the page says that it is reconnecting
const CONNECT_MS = 10_000; // a first answer carries the whole history
const SLOWEST_RETRY_MS = 2000;
const WAKE_EVENTS = ["visibilitychange", "pageshow", "online"];

/** A table's socket. It reconnects by itself, and repeats each request until it is answered. */
export class TableConnection {
  /** @type {Channel | null} */
  #channel = null;
  #open = false;
  /** @type {Map<string, {text: string, resolve: () => void, reject: (problem: Problem) => void}>} */
  #unanswered = new Map();
  #heardAt = Date.now();
  #tickedAt = Date.now();
  #deadline = 0;
  #failures = 0;
  #retryTimer = 0;
  #closed = new AbortController();
  connected = false;

  /**
   * @param {string} table
   * @param {object} listener
   * @param {() => {keys: string[], seat: number | null}} listener.hello
   * @param {(update: Update) => void} listener.update
   * @param {() => void} listener.status  `connected` has changed
   * @param {(problem: Problem) => void} listener.farewell
   */
  constructor(table, listener) {
    this.table = table;
    this.listener = listener;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    const { signal } = this.#closed;
    signal.addEventListener("abort", () => clearInterval(ticker));
    for (const event of WAKE_EVENTS) addEventListener(event, () => this.#probe(), { signal, capture: true });
    this.#connect();
  }

  /**
   * Settles when the server has answered; rejects with its refusal.
   * @param {{type: string} & Record<string, unknown>} request
   * @returns {Promise<void>}
   */
  request(request) {
    const id = newSecret();
    const text = JSON.stringify({ ...request, id });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text, resolve, reject });
      this.#send(text);
    });
  }

  close() {
    this.#closed.abort();
    this.#disconnect();
  }

  #connect() {
    this.#disconnect();

    this.#deadline = Date.now() + CONNECT_MS;
    this.#channel = connectToTable(this.table, {
      opened: () => this.#greet(),
      received: (text) => this.#receive(JSON.parse(text)),
      lost: () => this.#lost(),
    });
  }

  #greet() {
    this.#open = true;
    this.#channel?.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, ...this.listener.hello() }));
    for (const { text } of this.#unanswered.values()) this.#channel?.send(text);
  }

  #disconnect() {
    clearTimeout(this.#retryTimer);
    this.#deadline = 0;
    this.#channel?.close();
    this.#channel = null;
    this.#open = false;
  }

  #lost() {
    this.#disconnect();
    this.#report(false);
    const pause = Math.min(SLOWEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#retryTimer = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  /** @param {string} text */
  #send(text) {
    if (!this.#open) return;
    this.#channel?.send(text);
    this.#deadline ||= Date.now() + ANSWER_MS;
  }

  /** A phone that has slept keeps a socket that looks open, and is dead. */
  #probe() {
    if (this.#channel) this.#send(JSON.stringify({ type: "ping", id: "" }));
    else this.#connect();
  }

  #tick() {
    const now = Date.now();
    const slept = now - this.#tickedAt > 4 * TICK_MS;
    this.#tickedAt = now;
    if (this.#deadline && now > this.#deadline) this.#lost();
    else if (slept || (this.connected && !this.#deadline && now - this.#heardAt > QUIET_MS)) this.#probe();
  }

  /** @param {any} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#deadline = 0;
    if (message.type === "farewell") {
      if (!message.retry) this.close();
      this.listener.farewell(message);
      return;
    }
    this.#failures = 0;
    this.#report(true);
    if (message.type === "done") this.#unanswered.get(message.id)?.resolve();
    else if (message.type === "refused") this.#unanswered.get(message.id)?.reject(message);
    else this.listener.update(message);
    this.#unanswered.delete(message.id);
  }

  /** @param {boolean} connected */
  #report(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.listener.status();
  }
}
