// Shows the coach's review of a finished game.

import { button, h, select } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { errorText, t } from "../../i18n/translate.js";
import { getReview } from "../../net/api.js";
import { chart } from "./chart.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { GameText } from "../../components/game-text.js" */
/** @import { Problem } from "../../net/protocol.js" */
/** @import { Review, ReviewedMove } from "../../net/shapes.js" */
/** @import { ReplayCursor } from "./cursor.js" */

/** @typedef {Required<ReviewedMove>} Mistake */

/**
 * @param {ReviewedMove} move
 * @returns {move is Mistake}
 */
const isMistake = (move) => move.loss > 0;

const NOTABLE_LUCK = 0.1;
const POLL_MS = 500;
const RETRY_MS = 3000;
const TEMPORARY_PROBLEMS = ["unreachable", "too_fast", "server_full", "storage_failed"];

/**
 * Converts a share of 1 to percentage points.
 * @param {number} share
 */
const points = (share) => Math.round(100 * share);
/** @param {number} share */
const signed = (share) => `${points(share) > 0 ? "+" : ""}${points(share)}`.replace("-", "−");

/** Polls until the review is ready, and then shows one player's accuracy, moves, chances and luck. */
export class ReviewPanel {
  element = h("section", { class: "review stack", "aria-label": t("review") });
  /** @type {Review | null} */
  #review = null;
  #progress = 0;
  #timer = 0;
  #stopped = false;
  #allShown = false;

  /**
   * @param {ReplayCursor} cursor
   * @param {GameText} gameText
   * @param {(review: Review) => unknown} onReview  called when it has arrived
   * @param {number} about  the seat whose review is shown
   * @param {(events: number, seat?: number) => void} go
   * @param {() => void} onChange  called when the review has arrived, or is about another seat
   */
  constructor(cursor, gameText, onReview, about, go, onChange) {
    this.onReview = onReview;
    this.about = about;
    this.cursor = cursor;
    this.gameText = gameText;
    this.go = go;
    this.onChange = onChange;
    this.#poll();
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #poll() {
    clearTimeout(this.#timer);
    try {
      const { progress, result } = await getReview(this.cursor.id);
      if (this.#stopped) return;
      this.#review = result;
      if (result) {
        this.onReview(result);
        return this.onChange();
      }
      this.#progress = Math.max(this.#progress, progress); // the answers may come from several servers
      this.#show(h("label", {}, t("review.thinking"), h("progress", { value: this.#progress })));
      this.#timer = setTimeout(() => this.#poll(), POLL_MS);
    } catch (problem) {
      if (this.#stopped) return;
      if (TEMPORARY_PROBLEMS.includes(/** @type {Problem} */ (problem).code)) {
        this.#timer = setTimeout(() => this.#poll(), RETRY_MS);
      }
      this.#show(
        h("p", {}, errorText(problem)),
        button(t("review.retry"), () => this.#poll()),
      );
    }
  }

  /** @param {Child[]} content */
  #show(...content) {
    patch(this.element, h("h2", {}, t("review")), ...content);
  }

  /** The mistake that is made next from the current stop, if there is one. */
  get mistake() {
    return this.#review?.moves.filter(isMistake).find(({ event }) => event === this.cursor.events);
  }

  /** The marks of the reviewed player's best move, if that is made next. */
  get praise() {
    const best = this.#review?.seats[this.about].best;
    return best?.event === this.cursor.events ? { played: [], better: best.moves } : null;
  }

  /** @param {Mistake} mistake */
  retryLink({ event }) {
    const href = `#retry=${this.cursor.id}&at=${event}&review`;
    return h("a", { class: "button", href, "data-key": `retry ${event}` }, t("puzzle.again"));
  }

  draw() {
    const review = this.#review;
    if (!review) return;
    const { about, gameText } = this;
    const { accuracy, luck, best, costliest } = review.seats[about];
    const mistakes = review.moves.filter(isMistake).filter(({ seat }) => seat === about);
    const listed = this.#allShown ? mistakes : mistakes.filter(({ event }) => costliest.includes(event));
    const showAll = () => {
      this.#allShown = true;
      this.draw();
    };
    /** @type {(title: string, ...content: Child[]) => Node} */
    const part = (title, ...content) => h("div", {}, h("h3", {}, title), ...content);
    const bestRound = review.chart.find(({ event }) => event === best?.event)?.round ?? 1;
    this.#show(
      this.#switch(review),
      accuracy === null
        ? h("p", {}, t("review.no_choices"))
        : h(
            "p",
            { class: "accuracy" },
            h("b", {}, `${points(accuracy)}%`),
            h("span", {}, t("review.accuracy"), h("small", {}, t("review.accuracy.help"))),
          ),
      best &&
        part(
          t("review.best"),
          h("div", { class: "moments best" }, this.#moment(best.event, bestRound, best.moves, "")),
        ),
      accuracy !== null &&
        part(
          t(this.#allShown ? "review.mistakes" : "review.costliest"),
          listed.length > 0 ? this.#list(listed) : h("p", {}, t("review.flawless")),
        ),
      mistakes.length > listed.length && button(t("review.all", { count: mistakes.length }), showAll),
      part(t("review.chart"), chart(review, about, this.cursor.events, this.go)),
      part(t("review.luck"), h("p", {}, gameText.say(luckSentence(luck), { seat: about }))),
      h("div", {}, this.#everyone(review), h("p", { class: "fine" }, t("review.luck.help"))),
    );
  }

  /**
   * Returns the list that chooses whose review is shown.
   * @param {Review} review
   */
  #switch({ seats }) {
    const choices = seats.map((_, seat) => [String(seat), this.gameText.nameOf(seat)]);
    const change = (/** @type {string} */ seat) => {
      this.about = Number(seat);
      this.#allShown = false;
      this.onChange();
    };
    return select(choices, String(this.about), change, {
      "aria-label": t("review.about"),
      "data-key": "about",
    });
  }

  /** @param {Mistake[]} mistakes */
  #list(mistakes) {
    const items = mistakes.map((mistake) => {
      const { event, round, played, loss, points: lost } = mistake;
      // In a game that is decided, only points are left to lose.
      const byPoints = points(loss) === 0 && lost >= 1;
      const cost = byPoints
        ? t("review.points", { points: Math.round(lost) })
        : t("review.chance", { percent: Math.max(1, points(loss)) });
      return h("li", {}, this.#moment(event, round, played, cost), this.retryLink(mistake));
    });
    return h("ol", { class: "moments mistakes plain" }, items);
  }

  /**
   * Returns the button that goes to a turn of the reviewed player.
   * @param {number} event
   * @param {number} round
   * @param {string[]} moves
   * @param {string} cost
   */
  #moment(event, round, moves, cost) {
    const face = [
      this.gameText.say("scores.round", { round }),
      h("b", {}, cost),
      h("span", { class: "moves" }, this.gameText.describe(moves)),
    ];
    return button(face, () => this.go(event, this.about), { "aria-current": event === this.cursor.events });
  }

  /** @param {Review} review */
  #everyone({ seats }) {
    const rows = seats.map(({ accuracy, luck }, seat) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, this.gameText.label(seat)),
        h("td", {}, accuracy === null ? "–" : `${points(accuracy)}%`),
        h("td", {}, signed(luck)),
      ),
    );
    const titles = [t("review.accuracy"), t("review.luck")].map((title) => h("th", { scope: "col" }, title));
    return h("table", { class: "luck" }, h("thead", {}, h("tr", {}, h("td"), titles)), h("tbody", {}, rows));
  }
}

/**
 * Returns the key of the sentence that puts a seat's luck into words.
 * @param {number} luck
 */
function luckSentence(luck) {
  if (Math.abs(luck) < NOTABLE_LUCK) return "review.luck.even";
  return luck > 0 ? "review.luck.good" : "review.luck.bad";
}
