// The game in plain sentences: as a list to read, and spoken as it happens.

import { fillLog, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Fact } from "../types.js" */
/** @import { Visit } from "./visit.js" */

const FACTS_LISTED = 300;
const LINES_SPOKEN = 20; // kept, so that a slow voice can catch up

export class Log {
  #list = h("ol", { class: "lines log", tabindex: 0, "aria-label": t("log") });
  element = h("section", {}, h("h2", {}, t("log")), this.#list);
  announcer = h("div", { class: "unseen announcer", "aria-live": "polite" });
  latest = "";

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {Fact[]} facts */
  draw(facts) {
    const sentences = this.visit.tell(facts.slice(-FACTS_LISTED));
    this.latest = sentences.at(-1) ?? "";
    fillLog(
      this.#list,
      sentences.map((sentence) => h("li", {}, sentence)),
    );
  }

  /** @param {Fact[]} news */
  announce(news) {
    // The next person at a shared device must not find the last one's secrets here.
    if (this.visit.shared) this.announcer.replaceChildren();
    this.announcer.append(...this.visit.tell(news).map((sentence) => h("p", {}, sentence)));
    while (this.announcer.children.length > LINES_SPOKEN) this.announcer.firstChild?.remove();
  }

  scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
