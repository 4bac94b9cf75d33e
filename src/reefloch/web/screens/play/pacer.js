import { pace } from "../../storage/preferences.js";

/** @import { Fact, GameUpdate } from "../../net/protocol.js" */

const LAP = 10; // pauses, into which all the moves before the viewer's turn are fitted
const LONG_QUEUE = 10; // beyond which moves are shown faster
const SHORT_TIMER = 120; // seconds, of which watching others must not use up many
const HURRIED = 80;

/** Shows a game's updates one by one, at a pace that this viewer can follow. */
export class Pacer {
  /** @type {{update: GameUpdate, arrived: number}[]} */
  #queue = [];
  #shownAt = 0;
  /** When the moves now waiting began to pile up. */
  #lapStart = 0;
  /** How long the shown update's animations take. */
  #motion = 0;
  #timer = 0;
  /** @type {GameUpdate | null} */
  shown = null;
  /** @type {Fact[]} */
  facts = [];
  /** When the shown turn's timer runs out. */
  deadline = /** @type {number | null} */ (null);
  /** While true, the shown update stays. */
  held = false;

  /** @param {(update: GameUpdate, news: Fact[]) => number} onShow  returns how long its animations take */
  constructor(onShow) {
    this.onShow = onShow;
  }

  get behind() {
    return this.#queue.length > 0;
  }

  /** The milliseconds that a move may take now. */
  get pause() {
    const latest = this.#queue.at(-1)?.update;
    if (!latest?.legal_moves.length) return pace() / (this.#queue.length > LONG_QUEUE ? 2 : 1);
    if ((latest.seconds_left ?? SHORT_TIMER) < SHORT_TIMER) return Math.min(pace(), HURRIED);
    const left = this.#lapStart + LAP * pace() - Math.max(this.#shownAt, this.#lapStart);
    return Math.max(0, Math.min(pace(), left / this.#queue.length));
  }

  /** @param {GameUpdate} update */
  add(update) {
    if (update.first === 0) this.#queue = [];
    if (!this.behind) this.#lapStart = Date.now();
    this.#queue.push({ update, arrived: Date.now() });
    if (update.first === 0) this.#show(); // a whole history replaces whatever was waiting
    this.#advance();
  }

  release() {
    this.held = false;
    this.#shownAt = this.#lapStart = Date.now();
    this.#motion = 0;
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    while (this.behind && !this.held) {
      const wait = this.#shownAt + this.#wait() - Date.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#show();
    }
  }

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
    this.#shownAt = Date.now();
    this.deadline = update.seconds_left === null ? null : arrived + update.seconds_left * 1000;
    this.#motion = this.onShow(update, news);
  }
}
