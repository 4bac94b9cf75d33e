// Supports the guided first game, which is a table that follows a script.

import { closeDialog, openDialog } from "../../../components/overlays.js";
import { button, h } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { stored } from "../../../storage/schema.js";

/** @import { TableContext } from "../room/context.js" */

/** @param {TableContext} context */
export function isGuided({ table }) {
  return stored.guide(table.id).get();
}

/**
 * Opens a dialog that explains the game's goal, the first time that a guided table is shown.
 * @param {TableContext} context
 */
export function introduceGuide(context) {
  const { table, game } = context;
  if (!isGuided(context) || stored.introduced(table.id).get()) return;
  stored.introduced(table.id).set(true);
  const [goal] = Object.values(game.board.figures((key, values) => context.say(key, values)));
  const lines = context.say("guide.intro").split("\n");
  openDialog(
    game.words.title,
    goal,
    lines.map((line) => h("p", {}, line)),
    button(t("guide.start"), closeDialog, { class: "primary big", autofocus: true }),
  );
}
