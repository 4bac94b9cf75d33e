// Lists the rules that were chosen for a table.

import { h } from "../../../dom/elements.js";
import { duration } from "../../../i18n/translate.js";

/** @import { TableContext } from "./context.js" */

/**
 * Returns a list of the table's options, hints and timer, or false if none is on.
 * @param {TableContext} context
 */
export function chosenRules(context) {
  const { options, timer, hints } = context.table;
  /** @type {(key: string, value: unknown) => Node} */
  const item = (key, value) =>
    h(
      "li",
      {},
      h("b", {}, context.say(key), value !== true && `: ${value}`),
      h("small", {}, context.say(`${key}.help`)),
    );
  const chosen = Object.entries(options).filter(([, value]) => value);
  const items = chosen.map(([name, value]) => item(`option.${name}`, value));
  if (hints) items.push(item("setup.hints", true));
  if (timer) items.push(item("setup.timer", duration(timer)));
  return items.length > 0 && h("ul", { class: "panel plain stack" }, items);
}
