// Shows the game's log.

import { h } from "../../dom/elements.js";
import { patchLog } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";

/** @import { Fact } from "../../net/shapes.js" */
/** @import { GameText } from "../game-text.js" */

const FACTS_LISTED = 300;
const LINES_SPOKEN = 20; // kept in the live region, so that a slow screen reader can catch up

/** Lists a game's facts as sentences, and announces new ones to screen readers. */
export class Log {
  #list = h("ol", { class: "lines log", tabindex: 0, "aria-label": t("log") });
  #listed = "";
  element = h("section", {}, h("h2", {}, t("log")), this.#list);
  announcer = h("div", { class: "unseen", "aria-live": "polite" });
  /** The last sentence listed. */
  latest = "";

  /** @param {GameText} gameText */
  constructor(gameText) {
    this.gameText = gameText;
  }

  /** @param {Fact[]} facts */
  draw(facts) {
    const sentences = this.gameText.sentences(facts.slice(-FACTS_LISTED));
    const text = sentences.join("\n");
    if (text === this.#listed) return; // keeping the list at its end makes the browser lay out the whole page
    this.#listed = text;
    this.latest = sentences.at(-1) ?? "";
    patchLog(
      this.#list,
      sentences.map((sentence) => h("li", {}, sentence)),
    );
  }

  /**
   * Has a screen reader speak these facts.
   * @param {Fact[]} news
   */
  announce(news) {
    this.announcer.append(...this.gameText.sentences(news).map((sentence) => h("p", {}, sentence)));
    while (this.announcer.children.length > LINES_SPOKEN) this.announcer.firstChild?.remove();
  }

  scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
