import { recall } from "../lib/memory.js";

/** @import { Fact, GameUpdate } from "../types.js" */

/** Milliseconds between other players' moves. */
export const PACES = { slow: 1100, normal: 550, fast: 200, instant: 0 };
const LONG_QUEUE = 10; // beyond which moves are shown faster
const SHORT_TIMER = 120; // seconds, of which watching others must not use up many
const HURRIED = 80;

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

  /** @param {(update: GameUpdate, news: Fact[]) => void} onShow */
  constructor(onShow) {
    this.onShow = onShow;
  }

  get behind() {
    return this.#queue.length > 0;
  }

  /** @param {GameUpdate} update */
  add(update) {
    if (update.first === 0) this.#queue = [];
    this.#queue.push({ update, arrived: Date.now() });
    if (update.first === 0) this.#show(); // a whole history replaces whatever was waiting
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
    if (own || update.facts.length === 0 || document.hidden) return 0;
    const chosen = PACES[pace()] ?? PACES.normal;
    const latest = this.#queue.at(-1)?.update;
    const ownTimerRuns = latest?.legal_moves.length && (latest.seconds_left ?? SHORT_TIMER) < SHORT_TIMER;
    if (ownTimerRuns) return Math.min(chosen, HURRIED);
    return chosen / (this.#queue.length > LONG_QUEUE ? 2 : 1);
  }

  #show() {
    const [{ update, arrived }] = this.#queue.splice(0, 1);
    const seen = this.facts.at(-1)?.event ?? Number.POSITIVE_INFINITY;
    const news = update.first === 0 ? update.facts.filter((fact) => fact.event > seen) : update.facts;
    while ((this.facts.at(-1)?.event ?? -1) >= update.first) this.facts.pop();
    for (const fact of update.facts) this.facts.push(fact);
    this.shown = update;
    this.#shownAt = Date.now();
    this.deadline = update.seconds_left === null ? null : arrived + update.seconds_left * 1000;
    this.onShow(update, news);
  }
}
