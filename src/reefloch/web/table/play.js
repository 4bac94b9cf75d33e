import { button, fill, h } from "../lib/dom.js";
import { hideToast, toast } from "../lib/overlays.js";
import { duration, t } from "../lib/words.js";
import { announceTurn, setTitle } from "./alerts.js";
import { Pacer } from "./pacer.js";
import { standInOffer } from "./people.js";
import { coverSheet, headline, recapSheet, resultSheet } from "./sheets.js";

/** @import { Board, Fact, GameUpdate, Scene } from "../types.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Visit } from "./visit.js" */

const LOG_FACTS = 300;
const UNATTENDED_RECAP_MS = 7000; // on a spectator's screen, or with a timer running

/** A game in progress: the line that says what to do, the board, and the log beside it. */
export class Play {
  /** @type {Record<string, any>} */
  #picked = {};
  /** @type {Fact[]} */
  #news = [];
  /** @type {Fact[]} */
  #recap = [];
  #recapTimer = 0;
  #resultDismissed = false;
  #sending = false;
  /** The seat at this device that the server is waiting for. */
  #awaited = /** @type {number | null} */ (null);

  /**
   * @param {Visit} visit
   * @param {Board} board
   * @param {Chat} chat
   */
  constructor(visit, board, chat) {
    this.visit = visit;
    this.board = board;
    this.pacer = new Pacer((update) => this.#show(update));
    this.line = h("p", { role: "status" });
    this.clock = h("span", { class: "badge clock" });
    this.extras = h("div", { class: "extras" });
    this.prompt = h("div", { class: "prompt" }, this.line, this.clock, this.extras);
    this.latest = h("p", { class: "latest" });
    this.stage = h("div", { class: `stage ${visit.game.name}` });
    this.log = h("ol", { class: "lines log", tabindex: 0, "aria-label": t("log") });
    const back = button(t("log.close"), () => this.toggleSide(), { class: "side-switch primary" });
    const side = h("aside", {}, h("section", {}, h("h2", {}, t("log")), this.log), chat.element, back);
    const table = h("div", { class: "table" }, this.prompt, this.latest, this.stage);
    this.element = h("div", { class: "play" }, table, side);
    this.ticker = setInterval(() => this.#drawClock(), 500);
  }

  /** @param {GameUpdate} update */
  take(update) {
    const { visit } = this;
    const awaited = visit.movesFor(update.position.to_move) ? update.position.to_move : null;
    const withOthers = visit.table.seats.filter((seat) => seat.person).length > visit.table.yours.length;
    if (awaited !== null && this.#awaited === null && (withOthers || document.hidden)) {
      announceTurn(visit.words.title);
    }
    this.#awaited = awaited;
    setTitle(visit.words.title, awaited !== null);
    const wasCurrent = !this.pacer.behind;
    this.pacer.add(update);
    if (wasCurrent && this.pacer.behind) this.draw();
  }

  toggleSide() {
    this.element.classList.toggle("side-open");
    this.log.scrollTop = this.log.scrollHeight;
  }

  stop() {
    this.pacer.stop();
    clearInterval(this.ticker);
    clearTimeout(this.#recapTimer);
  }

  /** @param {GameUpdate} update */
  #show(update) {
    this.#picked = {};
    this.#news = update.first === 0 ? [] : update.facts;
    this.#recap = this.#news.filter((fact) => this.board.RECAP.includes(fact.code));
    clearTimeout(this.#recapTimer);
    if (this.#recap.length > 0) {
      this.pacer.held = true;
      const { table } = this.visit;
      if (table.timer || !table.yours.some((seat) => this.visit.movesFor(seat))) {
        this.#recapTimer = setTimeout(() => this.#dismissRecap(), UNATTENDED_RECAP_MS);
      }
    }
    this.draw();
    if (!this.pacer.held) this.#news = []; // so that nothing is animated twice
  }

  #dismissRecap() {
    clearTimeout(this.#recapTimer);
    this.#recap = [];
    this.#news = [];
    this.pacer.release();
    this.draw();
  }

  draw() {
    const { visit, pacer } = this;
    const { shown } = pacer;
    if (!shown) return;
    const toMove = shown.position.to_move;
    const current = !pacer.behind && !pacer.held;
    const covered = current && toMove !== null && toMove !== shown.seat && visit.movesFor(toMove);
    const scene = this.#scene(shown, current && visit.movesFor(shown.seat) ? shown.legal_moves : []);
    const sentences = covered ? [] : visit.tell(pacer.facts.slice(-LOG_FACTS));
    const items = sentences.map((sentence) => h("li", {}, sentence));
    fill(this.stage, covered ? coverSheet(visit, toMove) : [...this.board.draw(scene), this.#sheet(shown)]);
    fill(this.log, items);
    this.log.scrollTop = this.log.scrollHeight;
    this.latest.textContent = sentences.at(-1) ?? "";
    this.element.dataset.after = current ? String(shown.after) : "";
    this.#drawPrompt(shown, scene);
  }

  /**
   * @param {GameUpdate} shown
   * @param {string[]} moves
   * @returns {Scene<any>}
   */
  #scene(shown, moves) {
    const { visit } = this;
    return {
      position: shown.position,
      moves,
      names: visit.names,
      label: (seat) => visit.label(seat),
      news: this.#news,
      picked: this.#picked,
      pick: (picked) => {
        this.#picked = picked;
        this.draw();
      },
      play: (move) => (moves.length > 0 ? this.#send(shown, { type: "move", move }) : toast(t("turn.wait"))),
      say: (key, values) => visit.say(key, values),
    };
  }

  /**
   * One at a time: the second tap of a double tap must not become a move of its own.
   * @param {GameUpdate} shown
   * @param {{type: string, move?: string}} request
   */
  async #send({ after, seat }, request) {
    if (this.#sending) return;
    this.#sending = true;
    hideToast();
    await this.visit.send({ ...request, after, seat });
    this.#sending = false;
  }

  /** @param {GameUpdate} shown */
  #sheet({ position }) {
    if (this.#recap.length > 0) return recapSheet(this.visit, this.#recap, () => this.#dismissRecap());
    if (position.to_move !== null || this.#resultDismissed) return null;
    return resultSheet(this.visit, position, () => this.#foldResult(true));
  }

  /** @param {boolean} folded */
  #foldResult(folded) {
    this.#resultDismissed = folded;
    this.draw();
  }

  /**
   * @param {GameUpdate} shown
   * @param {Scene<any>} scene
   */
  #drawPrompt(shown, scene) {
    const { visit, pacer } = this;
    const seat = shown.position.to_move;
    const yours = scene.moves.length > 0;
    this.prompt.classList.toggle("yours", yours);
    if (pacer.held) fill(this.line, h("b", {}, t("recap")));
    else if (seat === null) fill(this.line, h("b", {}, headline(visit, shown.position.winners)));
    else fill(this.line, h("b", {}, this.#whoseTurn(seat)), " ", yours && this.board.prompt(scene));
    const mayUndo = shown.can_undo && !pacer.behind && visit.movesFor(shown.seat);
    fill(
      this.extras,
      mayUndo && button(t("undo"), () => this.#send(shown, { type: "undo" })),
      seat !== null && standInOffer(visit, seat),
      this.#resultDismissed && button(t("result"), () => this.#foldResult(false)),
    );
    this.#drawClock();
  }

  /** @param {number} seat */
  #whoseTurn(seat) {
    const { visit } = this;
    const { bot, presence } = visit.table.seats[seat];
    if (visit.isOnlyMine(seat)) return t(bot ? "turn.stand_in" : "turn.yours.line");
    return visit.say(!bot && presence === "away" ? "turn.away" : "turn.other", { seat });
  }

  #drawClock() {
    const { deadline } = this.pacer;
    this.clock.hidden = deadline === null;
    if (deadline !== null)
      this.clock.textContent = duration(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
  }
}
