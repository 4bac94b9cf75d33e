import { h } from "../../dom/elements.js";
import { duration } from "../../i18n/translate.js";

/** @import { Visit } from "./context.js" */

/** The options and timer of this table. @param {Visit} visit */
export function chosenRules(visit) {
  const { options, timer, hints } = visit.table;
  /** @type {(key: string, value: unknown) => Node} */
  const item = (key, value) =>
    h(
      "li",
      {},
      h("b", {}, visit.say(key), value !== true && `: ${value}`),
      h("small", {}, visit.say(`${key}.help`)),
    );
  const chosen = Object.entries(options).filter(([, value]) => value);
  const items = chosen.map(([name, value]) => item(`option.${name}`, value));
  if (hints) items.push(item("setup.hints", true));
  if (timer) items.push(item("setup.timer", duration(timer)));
  return items.length > 0 && h("ul", { class: "panel plain stack" }, items);
}
