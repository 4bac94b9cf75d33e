// What a table and a replay have around the board.

import { button, h, icon } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { Log } from "./log.js";
import { Prompt } from "./prompt.js";

/** @import { Child } from "../dom/elements.js" */
/** @import { GameText } from "../i18n/game-text.js" */

/**
 * @param {string} title
 * @param {Child[]} buttons
 */
export function bar(title, ...buttons) {
  const home = h("a", { class: "button", href: "#" }, icon("home"), t("home"));
  return h("header", { class: "bar" }, home, h("h1", {}, title), ...buttons);
}

/** The prompt over the board, and the log beside it or, on a phone, one tap away. */
export class BoardLayout {
  prompt = new Prompt();

  /**
   * @param {GameText} gameText
   * @param {(log: Node) => Node[]} beside  the side's content, given the log
   */
  constructor(gameText, beside) {
    this.log = new Log(gameText);
    this.stage = h("div", { class: `stage ${gameText.game.name}` });
    this.table = h("div", { class: "table" }, this.prompt.element, this.stage);
    const back = button(t("log.close"), () => this.toggleSide(), { class: "side-switch primary" });
    const side = h("div", { class: "side" }, beside(this.log.element), back);
    this.element = h("div", { class: "play" }, this.table, side, this.log.announcer);
  }

  /** @param {boolean} [open] */
  toggleSide(open) {
    this.element.classList.toggle("side-open", open);
    this.log.scrollToEnd();
  }
}
