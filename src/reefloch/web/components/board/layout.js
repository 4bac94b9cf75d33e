// Lays out what surrounds the board, both at a table and in a replay.

import { button, h } from "../../dom/elements.js";
import { openLayer } from "../../dom/navigation.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { Log } from "./log.js";
import { Prompt } from "./prompt.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { GameText } from "../game-text.js" */

const REST_MS = 20_000; // after this long with no move, ambient motion stops

/** Holds the prompt, the stage on which the board is drawn, and a side panel with the log. */
export class BoardLayout {
  prompt = new Prompt();
  closeSide = () => {};
  #restTimer = 0;
  #side = h("div", { class: "side", tabindex: -1 });

  /**
   * @param {GameText} gameText
   * @param {(log: Node) => Node[]} beside  returns the side panel's content, given the log
   * @param {string} backLabel  of the button that closes the side panel
   */
  constructor(gameText, beside, backLabel = t("log.close")) {
    this.log = new Log(gameText);
    this.stage = h("div", { class: `stage ${gameText.game.name}` });
    this.table = h("div", { class: "table" }, this.prompt.element, h("div", { class: "frame" }, this.stage));
    const back = button(backLabel, () => this.closeSide(), { class: "side-switch primary" });
    this.#side.append(...beside(this.log.element), back);
    this.element = h("div", { class: "play" }, this.table, this.#side, this.log.announcer);
  }

  /**
   * Draws on the stage, and keeps its ambient motion going for a while.
   * @param {Child[]} content
   */
  drawStage(...content) {
    patch(this.stage, ...content);
    this.stage.classList.remove("resting");
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.stage.classList.add("resting"), REST_MS);
  }

  /** Opens the side panel, if the screen is so narrow that it is hidden until asked for. */
  openSide() {
    if (this.#side.offsetParent) return;
    this.closeSide = openLayer(() => this.element.classList.remove("side-open"));
    this.element.classList.add("side-open");
    this.#side.focus({ preventScroll: true });
    this.log.scrollToEnd();
  }

  toggleSide() {
    if (this.element.classList.contains("side-open")) this.closeSide();
    else this.openSide();
  }
}
