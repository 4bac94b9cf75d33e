// Shows the bar at the top of every screen but the home screen.

import { h, icon } from "../dom/elements.js";
import { t } from "../i18n/translate.js";

/** @import { Child } from "../dom/elements.js" */

/**
 * Returns the bar, with a link home.
 * @param {string} title
 * @param {Child[]} buttons
 */
export function bar(title, ...buttons) {
  const home = h("a", { class: "button", href: "#" }, icon("home"), t("home"));
  return h("header", { class: "bar" }, home, h("h1", {}, title), ...buttons);
}
