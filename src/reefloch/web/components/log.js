// The game in plain sentences: as a list to read, and spoken as it happens.

import { fillLog, h } from "../dom/elements.js";
import { t } from "../i18n/translate.js";

/** @import { Fact } from "../net/protocol.js" */
/** @import { GameText } from "../i18n/game-text.js" */

const FACTS_LISTED = 300;
const LINES_SPOKEN = 20; // kept, so that a slow voice can catch up

export class Log {
  #list = h("ol", { class: "lines log", tabindex: 0, "aria-label": t("log") });
  element = h("section", {}, h("h2", {}, t("log")), this.#list);
  announcer = h("div", { class: "unseen", "aria-live": "polite" });
  latest = "";

  /** @param {GameText} gameText */
  constructor(gameText) {
    this.gameText = gameText;
  }

  /** @param {Fact[]} facts */
  draw(facts) {
    const sentences = this.gameText.sentences(facts.slice(-FACTS_LISTED));
    this.latest = sentences.at(-1) ?? "";
    fillLog(
      this.#list,
      sentences.map((sentence) => h("li", {}, sentence)),
    );
  }

  /** @param {Fact[]} news */
  announce(news) {
    this.announcer.append(...this.gameText.sentences(news).map((sentence) => h("p", {}, sentence)));
    while (this.announcer.children.length > LINES_SPOKEN) this.announcer.firstChild?.remove();
  }

  scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
