// Shows the line above the board.

import { h, icon } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { duration } from "../../i18n/translate.js";

/** @import { Child } from "../../dom/elements.js" */

/** Says whose turn it is and what to do, beside the turn timer and buttons such as Undo. */
export class Prompt {
  #line = h("span", { role: "status" });
  /** Shows the last move. It is hidden from screen readers, as the log announces every move. */
  latest = h("span", { class: "latest", "aria-hidden": true });
  #clock = h("span", { class: "badge" });
  #extras = h("div", { class: "extras" });
  element = h(
    "div",
    { class: "prompt" },
    h("p", {}, this.#clock, this.#line, " ", this.latest),
    this.#extras,
  );

  /**
   * @param {string} headline
   * @param {Child} advice  what the viewer should do; null when they are not to move
   * @param {string} latest  what has just happened
   * @param {Child[]} buttons
   */
  draw(headline, advice, latest, buttons) {
    this.element.classList.toggle("yours", advice !== null);
    patch(this.#line, h("b", {}, headline), " ", advice);
    patch(this.latest, advice === null && latest);
    patch(this.#extras, ...buttons);
  }

  /**
   * Explains something on the viewer's turn, and then says what to do.
   * @param {string} headline
   * @param {string} lesson
   * @param {string} advice
   * @param {Child[]} buttons
   */
  teach(headline, lesson, advice, buttons) {
    const explanation = h("span", { class: "lesson" }, icon("learn"), lesson);
    this.element.classList.add("yours");
    patch(this.#line, h("b", {}, headline), " ", explanation, " ", h(headline ? "span" : "b", {}, advice));
    patch(this.latest);
    patch(this.#extras, ...buttons);
  }

  /**
   * Shows the time left until `deadline`, or hides the clock if that is null.
   * @param {number | null} deadline
   */
  drawClock(deadline) {
    this.#clock.hidden = deadline === null;
    if (deadline === null) return;
    this.#clock.textContent = duration(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
  }
}
