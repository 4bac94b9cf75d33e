// The line that says whose turn it is, and what to do.

import { h } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { capitalised, duration, t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Visit } from "./visit.js" */

export class Prompt {
  #line = h("span", { role: "status" });
  /** A screen reader hears every move by other means. */
  latest = h("span", { class: "latest", "aria-hidden": true });
  #clock = h("span", { class: "badge clock" });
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

/**
 * @param {Visit} visit
 * @param {number} seat
 */
export function whoseTurn(visit, seat) {
  const { bot, presence } = visit.table.seats[seat];
  if (seat === visit.reader()) return t(bot ? "turn.stand_in" : "turn.yours.line");
  return capitalised(visit.say(!bot && presence === "away" ? "turn.away" : "turn.other", { seat }));
}
