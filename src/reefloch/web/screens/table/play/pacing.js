// Paces a game's updates, as bots move faster than a person can follow.

import { pace } from "../../../storage/preferences.js";

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { Fact } from "../../../net/shapes.js" */

const MOST_PAUSES = 10; // all the moves before the viewer's turn are fitted into this many pauses
const LONG_QUEUE = 10; // with more updates waiting, each is shown twice as fast
const SHORT_TIMER = 120; // seconds; with less on the viewer's turn timer, the pause is cut to HURRIED_MS
const HURRIED_MS = 80;

/** Queues updates and shows them one by one, at the viewer's chosen pace. */
export class Pacer {
  /** @type {{update: GameUpdate, arrived: number}[]} */
  #queue = [];
  #shownAt = Number.NEGATIVE_INFINITY;
  /** When the updates now waiting began to queue. */
  #backlogSince = 0;
  /** How many milliseconds the shown update's animations take. */
  #motion = 0;
  #timer = 0;
  /** @type {GameUpdate | null} */
  shown = null;
  /**
   * All facts up to the shown update.
   * @type {Fact[]}
   */
  facts = [];
  /** When the shown turn's timer runs out. */
  deadline = /** @type {number | null} */ (null);
  /** Whether the queue is paused, as it is while a round's recap is shown. */
  held = false;

  /** @param {(update: GameUpdate, news: Fact[]) => number} onShow  returns its animations' milliseconds */
  constructor(onShow) {
    this.onShow = onShow;
  }

  /** Whether updates are waiting to be shown. */
  get behind() {
    return this.#queue.length > 0;
  }

  /** The milliseconds to leave between two moves now. */
  get pause() {
    const latest = this.#queue.at(-1)?.update;
    if (!latest?.legal_moves.length) return pace() / (this.#queue.length > LONG_QUEUE ? 2 : 1);
    if ((latest.seconds_left ?? SHORT_TIMER) < SHORT_TIMER) return Math.min(pace(), HURRIED_MS);
    const left = this.#backlogSince + MOST_PAUSES * pace() - Math.max(this.#shownAt, this.#backlogSince);
    return Math.max(0, Math.min(pace(), left / this.#queue.length));
  }

  /** @param {GameUpdate} update */
  add(update) {
    if (update.first === 0) this.#queue = [];
    if (!this.behind) this.#backlogSince = performance.now();
    this.#queue.push({ update, arrived: performance.now() });
    if (this.held) this.deadline = deadlineOf(update, performance.now()); // the clock does not wait
    if (update.first === 0) this.#show(); // a whole history replaces whatever was waiting
    this.#advance();
  }

  /** Resumes the queue after it was held. */
  release() {
    this.held = false;
    this.#shownAt = this.#backlogSince = performance.now();
    this.#motion = 0;
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Shows the updates that are due, and sets a timer for the next. */
  #advance() {
    this.stop();
    while (this.behind && !this.held) {
      const wait = this.#shownAt + this.#wait() - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#show();
    }
  }

  /** Returns how long the shown update stays. The viewer's own move follows at once. */
  #wait() {
    const own = this.shown?.position.to_move === this.shown?.seat;
    if (own || this.#queue[0].update.facts.length === 0 || document.hidden) return 0;
    return Math.max(this.pause, this.#motion);
  }

  #show() {
    const [{ update, arrived }] = this.#queue.splice(0, 1);
    const seen = this.facts.at(-1)?.event ?? Number.POSITIVE_INFINITY;
    const news = update.first === 0 ? update.facts.filter((fact) => fact.event > seen) : update.facts;
    while ((this.facts.at(-1)?.event ?? -1) >= update.first) this.facts.pop();
    for (const fact of update.facts) this.facts.push(fact);
    this.shown = update;
    this.#shownAt = performance.now();
    this.deadline = deadlineOf(update, arrived);
    this.#motion = this.onShow(update, news);
  }
}

/**
 * @param {GameUpdate} update
 * @param {number} arrived
 */
function deadlineOf({ seconds_left }, arrived) {
  return seconds_left === null ? null : arrived + seconds_left * 1000;
}
