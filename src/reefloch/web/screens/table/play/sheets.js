// Builds the panels that lie over the board: a recap, a lesson, what was missed, and a shared device's cover.

import { button, h, icon } from "../../../dom/elements.js";
import { hasWord, t } from "../../../i18n/translate.js";

/** @import { Gain } from "../../../games/contract.js" */
/** @import { Fact } from "../../../net/shapes.js" */
/** @import { TableContext } from "../room/context.js" */

const LINES_CAUGHT_UP = 300;
const COVER_TAPS_MS = 1000; // the cover appears under the finger that has just ended a turn

/**
 * Returns a round's recap. A fact with a `gain.` sentence is listed beside its seat's name, and the others
 * form a paragraph.
 * @param {import("../../../components/game-text.js").GameText} context
 * @param {Fact[]} facts
 * @param {() => void} dismiss
 */
export function recapSheet(context, facts, dismiss) {
  /**
   * @param {Fact} fact
   * @returns {fact is Gain}
   */
  const isGain = (fact) => hasWord(`gain.${fact.code}`, context.game.words);
  const gains = facts.filter(isGain);
  const chips = [...new Set(gains.map((fact) => fact.seat))].map((seat) => {
    const own = gains.filter((fact) => fact.seat === seat);
    return h(
      "li",
      {},
      context.label(seat),
      " ",
      own.map((fact) => context.say(`gain.${fact.code}`, fact)).join(" "),
    );
  });
  const story = context.sentences(facts.filter((fact) => !isGain(fact))).join(" ");
  return h(
    "section",
    { class: "recap sheet", "aria-label": t("recap"), "data-key": "recap" },
    story && h("p", {}, story),
    chips.length > 0 && h("ul", { class: "gains plain" }, chips),
    button(t("recap.continue"), dismiss, { class: "primary" }),
  );
}

/**
 * Returns the sheet with which a guided game stops to explain something.
 * @param {string} lesson
 * @param {() => void} dismiss
 */
export function lessonSheet(lesson, dismiss) {
  return h(
    "section",
    { class: "recap sheet", "data-key": "lesson" },
    h("p", { class: "lesson", role: "status" }, icon("learn"), lesson),
    button(t("recap.continue"), dismiss, { class: "primary" }),
  );
}

/**
 * Returns the sheet that tells someone who has come back what they missed. It hides the board, which has
 * moved on.
 * @param {TableContext} context
 * @param {Fact[]} facts
 * @param {() => void} dismiss
 */
export function catchUpSheet(context, facts, dismiss) {
  const lines = facts.slice(-LINES_CAUGHT_UP).flatMap((fact) => {
    const isResult = context.game.board.RECAP.includes(fact.code);
    return context
      .sentences([fact])
      .map((sentence) => h("li", {}, isResult ? h("b", {}, sentence) : sentence));
  });
  return h(
    "div",
    { class: "finale away" },
    h(
      "section",
      { class: "recap sheet", "aria-label": t("away"), "data-key": "recap" },
      h("h2", {}, t("away")),
      facts.some((fact) => context.wasChosenForYou(fact)) && h("p", { class: "notice" }, t("away.stand_in")),
      h("ol", { class: "lines log", tabindex: 0, "aria-label": t("away") }, lines),
      button(t("recap.continue"), dismiss, { class: "primary" }),
    ),
  );
}

/**
 * Returns the cover that hides a shared device's next hand until its player asks to see it.
 * @param {TableContext} context
 * @param {number} seat  whose turn it is
 */
export function coverSheet(context, seat) {
  const uncover = () => context.watch(seat);
  return h(
    "section",
    { class: "cover sheet", "data-double-tap": COVER_TAPS_MS },
    h("h2", {}, context.say("cover.pass", { seat })),
    button(context.say("cover.show", { seat }), uncover, { class: "primary big" }),
  );
}
