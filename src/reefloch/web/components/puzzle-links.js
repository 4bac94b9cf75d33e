// Shows the links to the daily puzzle and to the others.

import { h, icon } from "../dom/elements.js";
import { t } from "../i18n/translate.js";

/** @param {boolean} solved */
export function dailyLink(solved) {
  return h(
    "a",
    { class: ["button", !solved && "primary"], href: "#puzzle=daily" },
    icon(solved ? "tick" : "star"),
    h("span", {}, t("puzzle.daily"), solved && h("small", {}, t("puzzle.daily.done"))),
  );
}

/** @param {boolean} solved  whether the daily puzzle is */
export function puzzleLinks(solved) {
  const all = h("a", { class: "button", href: "#puzzles" }, icon("question"), t("puzzles.all"));
  return h("nav", { class: "you", "aria-label": t("puzzles") }, dailyLink(solved), all);
}
