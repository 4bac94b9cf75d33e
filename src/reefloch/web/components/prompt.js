// The line that says whose turn it is, and what to do.

import { h } from "../dom/elements.js";
import { patch } from "../dom/patch.js";
import { duration } from "../i18n/translate.js";

/** @import { Child } from "../dom/elements.js" */

export class Prompt {
  #line = h("span", { role: "status" });
  /** A screen reader hears every move by other means. */
  latest = h("span", { class: "latest", "aria-hidden": true });
  #clock = h("span", { class: "badge" });
  #extras = h("div", { class: "extras" });
  element = h(
    "div",
    { class: "prompt" },
    h("p", {}, this.#line, " ", this.latest),
    this.#clock,
    this.#extras,
  );

  /**
   * @param {string} headline
   * @param {string | null} advice  for the viewer, who is to move
   * @param {string} latest  what has just happened
   * @param {Child[]} buttons
   */
  draw(headline, advice, latest, buttons) {
    this.element.classList.toggle("yours", advice !== null);
    patch(this.#line, h("b", {}, headline), " ", advice);
    patch(this.latest, advice === null && latest);
    patch(this.#extras, ...buttons);
  }

  /** @param {number | null} deadline */
  drawClock(deadline) {
    this.#clock.hidden = deadline === null;
    if (deadline === null) return;
    this.#clock.textContent = duration(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
  }
}
