import { button, fill, fillLog, h } from "../lib/dom.js";
import { hideToast, toast } from "../lib/overlays.js";
import { duration, t } from "../lib/words.js";
import { announceTurn, setTitle } from "./alerts.js";
import { Pacer } from "./pacer.js";
import { standInOffer } from "./people.js";
import { coverSheet, headline, recapSheet, resultSheet } from "./sheets.js";
import { ignoreDoubleTaps } from "./taps.js";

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
  #seating = "";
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
    this.pacer = new Pacer((update, news) => this.#show(update, news));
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
    ignoreDoubleTaps(table);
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

  /** A change of presence alone leaves the board be, as redrawing it would lose a tap under way. */
  seatsChanged() {
    const { seats, yours, rematch } = this.visit.table;
    const seating = JSON.stringify([seats.map((seat) => seat.bot), yours, rematch]);
    if (seating === this.#seating) this.#drawPrompt();
    else this.draw();
    this.#seating = seating;
  }

  /**
   * @param {GameUpdate} update
   * @param {Fact[]} news  after a lost connection, all that was missed
   */
  #show(update, news) {
    const { visit, pacer } = this;
    const recapped = news.filter((fact) => this.board.RECAP.includes(fact.code));
    const latest = recapped.at(-1)?.event;
    this.#picked = {};
    if (latest !== undefined) this.#holdRecap(recapped.filter((fact) => fact.event === latest));
    if (update.first > 0) this.#news = news;
    this.draw();
    if (!pacer.held) this.#news = []; // so that nothing is animated twice
    // A shared device shows a seat's secrets only for as long as that seat is moving.
    if (visit.shared && update.seat !== null && (pacer.held || update.position.to_move !== update.seat)) {
      visit.watch(null);
    }
  }

  /** @param {Fact[]} facts */
  #holdRecap(facts) {
    const { table } = this.visit;
    this.#recap = facts;
    this.pacer.held = true;
    clearTimeout(this.#recapTimer);
    if (table.timer || !table.yours.some((seat) => this.visit.movesFor(seat))) {
      this.#recapTimer = setTimeout(() => this.#dismissRecap(), UNATTENDED_RECAP_MS);
    }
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
    const scene = this.#scene(shown);
    const sentences = covered ? [] : visit.tell(pacer.facts.slice(-LOG_FACTS));
    const items = sentences.map((sentence) => h("li", {}, sentence));
    fill(this.stage, covered ? coverSheet(visit, toMove) : [...this.board.draw(scene), this.#sheet(shown)]);
    fillLog(this.log, items);
    this.latest.textContent = sentences.at(-1) ?? "";
    this.element.dataset.after = current ? String(shown.after) : "";
    this.#drawPrompt();
  }

  /**
   * @param {GameUpdate} shown
   * @returns {Scene<any>}
   */
  #scene(shown) {
    const { visit, pacer } = this;
    const moves = !pacer.behind && !pacer.held && visit.movesFor(shown.seat) ? shown.legal_moves : [];
    // While a round's result is up, the position may already be the next round's.
    const round = this.#news.find((fact) => fact.code === "round_ended")?.round ?? shown.position.round;
    return {
      position: { ...shown.position, round },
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
   * @param {GameUpdate} shown
   * @param {{type: string, move?: string}} request
   */
  async #send({ after, seat }, request) {
    if (!this.visit.socket.connected) toast(t("turn.queued"));
    if (this.#sending) return;
    this.#sending = true;
    if (this.visit.socket.connected) hideToast();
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

  #drawPrompt() {
    const { visit, pacer } = this;
    const { shown } = pacer;
    if (!shown) return;
    const scene = this.#scene(shown);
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
