// Shows the coach's review of a finished game.

import { button, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { errorText, t } from "../../i18n/translate.js";
import { getReview } from "../../net/api.js";
import { chart } from "./chart.js";

/** @import { GameText } from "../../i18n/game-text.js" */
/** @import { Problem } from "../../net/protocol.js" */
/** @import { Review, ReviewedMove } from "../../net/shapes.js" */
/** @import { ReplayCursor } from "./cursor.js" */

/** @typedef {Required<ReviewedMove>} Mistake */

/**
 * @param {ReviewedMove} move
 * @returns {move is Mistake}
 */
const isMistake = (move) => move.loss > 0;

const POLL_MS = 500;
const RETRY_MS = 3000;
const TEMPORARY_PROBLEMS = ["unreachable", "too_fast", "storage_failed"];

/**
 * Converts a share of 1 to percentage points.
 * @param {number} share
 */
const points = (share) => Math.round(100 * share);
/** @param {number} share */
const signed = (share) => `${points(share) > 0 ? "+" : ""}${points(share)}`.replace("-", "−");

/** Polls until the review is ready, and then shows its chart, the mistakes, and each seat's play and luck. */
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
   * @param {(events: number, seat?: number) => void} go
   * @param {() => void} onReady
   */
  constructor(cursor, gameText, go, onReady) {
    this.cursor = cursor;
    this.gameText = gameText;
    this.go = go;
    this.onReady = onReady;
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
      if (result) return this.onReady();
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

  /** @param {import("../../dom/elements.js").Child[]} content */
  #show(...content) {
    patch(this.element, h("h2", {}, t("review")), ...content);
  }

  /** The mistake that is made next from the current stop, if there is one. */
  get mistake() {
    return this.#review?.moves.filter(isMistake).find(({ event }) => event === this.cursor.events);
  }

  draw() {
    const review = this.#review;
    if (!review) return;
    const mistakes = review.moves.filter(isMistake);
    const turning = mistakes.filter(({ event }) => review.turning_points.includes(event));
    const showAll = () => {
      this.#allShown = true;
      this.draw();
    };
    this.#show(
      h("div", {}, h("h3", {}, t("review.chart")), chart(review, this.cursor.events, this.go)),
      h(
        "div",
        {},
        h("h3", {}, t("review.turning")),
        turning.length > 0 ? this.#list(turning, "turning-points") : h("p", {}, t("review.flawless")),
      ),
      h("div", {}, this.#playAndLuck(review), h("p", { class: "fine" }, t("review.luck.help"))),
      mistakes.length > turning.length &&
        (this.#allShown
          ? this.#list(mistakes, "all")
          : button(t("review.all", { count: mistakes.length }), showAll)),
    );
  }

  /**
   * @param {Mistake[]} mistakes
   * @param {string} kind
   */
  #list(mistakes, kind) {
    const items = mistakes.map(({ event, seat, loss, played }) => {
      const cost = h("b", {}, `−${Math.max(1, points(loss))}%`);
      const face = [
        this.gameText.label(seat),
        cost,
        h("span", { class: "played" }, this.gameText.describe(played)),
      ];
      const current = event === this.cursor.events;
      return h(
        "li",
        {},
        button(face, () => this.go(event, seat), { "aria-current": current }),
      );
    });
    return h("ol", { class: [kind, "mistakes plain"] }, items);
  }

  /** @param {Review} review */
  #playAndLuck({ seats }) {
    const rows = seats.map(({ play, luck }, seat) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, this.gameText.label(seat)),
        h("td", {}, signed(play)),
        h("td", {}, signed(luck)),
      ),
    );
    const titles = [t("review.play"), t("review.luck")].map((title) => h("th", { scope: "col" }, title));
    return h("table", { class: "luck" }, h("thead", {}, h("tr", {}, h("td"), titles)), h("tbody", {}, rows));
  }
}
