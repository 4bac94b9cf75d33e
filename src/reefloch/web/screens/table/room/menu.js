// Draws a table's menu, and the list of its chosen rules.

import { quitButton } from "../../../components/owner.js";
import { returningButton } from "../../../components/players/who.js";
import { ratedNote } from "../../../components/ratings.js";
import { settings } from "../../../components/settings.js";
import { button, h } from "../../../dom/elements.js";
import { memo } from "../../../dom/patch.js";
import { duration, t } from "../../../i18n/translate.js";
import { joinButton, stopButton } from "./actions.js";
import { peopleList } from "./people.js";

/** @import { TableContext } from "./context.js" */

/**
 * Returns the people, what can be done about them and the game, and the settings.
 * @param {TableContext} context
 */
export function menu(context) {
  const invite = button(t("invite"), context.command({ type: "show invitation" }));
  const { words } = context.state.catalogue; // which another language replaces, while the menu stays open
  return [
    peopleList(context),
    h("div", { class: "choices" }, joinButton(context), invite, stopButton(context)),
    !context.isMember && returningButton(),
    ratedNote(context.table),
    memo("settings", [words], settings),
    memo("quit", [words], quitButton),
  ];
}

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
