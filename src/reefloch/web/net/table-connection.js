import { newSecret } from "./api.js";

/** @import { Problem, Update } from "./protocol.js" */

const PROTOCOL = 1;
const TICK_MS = 500;
const QUIET_MS = 10_000; // after which the line is tested
const ANSWER_MS = 2000; // after which the page says that it is reconnecting
const CONNECT_MS = 10_000; // a first answer carries the whole history
const SLOWEST_RETRY_MS = 2000;
const WAKING = ["visibilitychange", "pageshow", "online"];

/** A table's socket. It reconnects by itself, and repeats each request until it is answered. */
export class TableConnection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: () => void, reject: (problem: Problem) => void}>} */
  #unanswered = new Map();
  #heard = Date.now();
  #ticked = Date.now();
  #deadline = 0;
  #failures = 0;
  #retry = 0;
  #left = new AbortController();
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
    this.url = new URL(`api/tables/${table}/socket`, location.href).href.replace(/^http/, "ws");
    this.listener = listener;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    const { signal } = this.#left;
    signal.addEventListener("abort", () => clearInterval(ticker));
    for (const event of WAKING) addEventListener(event, () => this.#test(), { signal, capture: true });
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
    this.#left.abort();
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#deadline = Date.now() + CONNECT_MS;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, ...this.listener.hello() }));
      for (const { text } of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#deadline = 0;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #lost() {
    this.#hangUp();
    this.#report(false);
    const pause = Math.min(SLOWEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#deadline ||= Date.now() + ANSWER_MS;
  }

  /** A phone that has slept keeps a socket that looks open, and is dead. */
  #test() {
    if (this.#socket) this.#send(JSON.stringify({ type: "ping", id: "" }));
    else this.#connect();
  }

  #tick() {
    const now = Date.now();
    const slept = now - this.#ticked > 4 * TICK_MS;
    this.#ticked = now;
    if (this.#deadline && now > this.#deadline) this.#lost();
    else if (slept || (this.connected && !this.#deadline && now - this.#heard > QUIET_MS)) this.#test();
  }

  /** @param {any} message */
  #receive(message) {
    this.#heard = Date.now();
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
