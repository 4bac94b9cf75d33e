import { recall } from "../lib/memory.js";

/** @import { Fact, GameUpdate } from "../types.js" */

/** Milliseconds between other players' moves. */
export const PACES = { slow: 1100, normal: 550, fast: 200, instant: 0 };
const LONG_QUEUE = 10; // beyond which moves are shown faster

export function pace() {
  return /** @type {keyof typeof PACES} */ (recall("pace", "normal"));
}

/** Shows a game's updates one by one, at a pace that this viewer can follow. */
export class Pacer {
  /** @type {{update: GameUpdate, arrived: number}[]} */
  #queue = [];
  #shownAt = 0;
  #timer = 0;
  /** @type {GameUpdate | null} */
  shown = null;
  /** @type {Fact[]} */
  facts = [];
  /** When the shown turn's timer runs out. */
  deadline = /** @type {number | null} */ (null);
  /** While true, the shown update stays. */
  held = false;

  /** @param {(update: GameUpdate) => void} onShow */
  constructor(onShow) {
    this.onShow = onShow;
  }

  get behind() {
    return this.#queue.length > 0;
  }

  /** @param {GameUpdate} update */
  add(update) {
    if (update.first === 0) {
      this.#queue = [];
      this.held = false;
    }
    this.#queue.push({ update, arrived: Date.now() });
    this.#advance();
  }

  release() {
    this.held = false;
    this.#shownAt = Date.now();
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    while (this.behind && !this.held) {
      const wait = this.#shownAt + this.#pause() - Date.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#show();
    }
  }

  #pause() {
    const own = this.shown?.position.to_move === this.shown?.seat;
    const { update } = this.#queue[0];
    if (own || update.first === 0 || update.facts.length === 0 || document.hidden) return 0;
    return (PACES[pace()] ?? PACES.normal) / (this.#queue.length > LONG_QUEUE ? 2 : 1);
  }

  #show() {
    const [{ update, arrived }] = this.#queue.splice(0, 1);
    while ((this.facts.at(-1)?.event ?? -1) >= update.first) this.facts.pop();
    for (const fact of update.facts) this.facts.push(fact);
    this.shown = update;
    this.#shownAt = Date.now();
    this.deadline = update.seconds_left === null ? null : arrived + update.seconds_left * 1000;
    this.onShow(update);
  }
}
