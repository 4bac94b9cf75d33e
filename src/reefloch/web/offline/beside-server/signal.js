// Finds out whether the server can be reached, and keeps a request from hanging on a connection that has died.

import { UNREACHABLE } from "../../net/transport.js";

/** @import { Transport } from "../../net/transport.js" */

/** How long the server has to show that it is there: at least, and on the slowest network. */
const [PATIENCE_MS, LONGEST_PATIENCE_MS] = [3000, 15_000];
/** A request that takes longer is either hard work or lost, and a check tells which. */
const SUSPICION_MS = 1000;

/**
 * Carries requests to the server. `navigator.onLine` would not do, as it is true in a tunnel.
 * @implements {Transport}
 */
export class Signal {
  /** Whether the server answered when it was last asked. */
  isUp = true;
  #patience = PATIENCE_MS;
  /** @type {Promise<boolean> | null} */
  #checking = null;
  #server;
  #answers;
  #changed;

  /**
   * @param {Transport} server
   * @param {(abandoned: AbortSignal) => Promise<boolean>} answers  asks whether the server is there
   * @param {(isUp: boolean) => void} changed
   */
  constructor(server, answers, changed) {
    this.#server = server;
    this.#answers = answers;
    this.#changed = changed;
    this.can = server.can;
    this.connect = server.connect;
  }

  /** Asks whether the server is there now, and resolves within a few seconds. */
  check() {
    this.#checking ??= new Promise((resolve) => {
      const [started, abandoned] = [Date.now(), new AbortController()];
      const timers = [
        setTimeout(() => resolve(false), this.#patience),
        setTimeout(() => abandoned.abort(), LONGEST_PATIENCE_MS),
      ];
      this.#answers(abandoned.signal).then((answers) => {
        for (const timer of timers) clearTimeout(timer);
        resolve(answers);
        if (!answers) return;
        // A late answer counts too, and earns a slow network more time.
        this.#patience = Math.min(LONGEST_PATIENCE_MS, patienceAfter(started));
        this.#note(true);
      });
    }).then((isUp) => {
      this.#checking = null;
      this.#note(isUp);
      return isUp;
    });
    return this.#checking;
  }

  /** @type {Transport["request"]} */
  async request(path, body) {
    // An upload may fill the line, so it is checked before it starts and not while it runs.
    const isUpload = body instanceof Blob;
    if ((!this.isUp || isUpload) && !(await this.check())) throw UNREACHABLE;
    const started = Date.now();
    let watch = 0;
    const lost = new Promise((_, reject) => {
      if (!isUpload)
        watch = setInterval(async () => (await this.check()) || reject(UNREACHABLE), SUSPICION_MS);
    });
    const answered = this.#server.request(path, body).catch(async (problem) => {
      if (problem === UNREACHABLE) await this.check();
      throw problem;
    });
    const answer = await Promise.race([answered, lost]).finally(() => clearInterval(watch));
    this.#patience = Math.min(this.#patience, patienceAfter(started));
    return answer;
  }

  /** @param {boolean} isUp */
  #note(isUp) {
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.#changed(isUp);
  }
}

/** @param {number} started  when a request was made that has just been answered */
const patienceAfter = (started) => Math.max(PATIENCE_MS, 2 * (Date.now() - started));
