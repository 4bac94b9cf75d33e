// A guided first game: an ordinary table, at which this browser shows tips.

import { closeDialog, openDialog } from "../../components/overlays.js";
import { button, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { recall, remember } from "../../storage/local.js";

/** @import { Visit } from "../table/context.js" */

/** @param {Visit} visit */
export function isGuided({ table }) {
  return recall(`guide.${table.id}`, false);
}

/** Says what the game is about, once. @param {Visit} visit */
export function introduceGuide(visit) {
  const { table, game } = visit;
  if (!isGuided(visit) || recall(`introduced.${table.id}`, false)) return;
  remember(`introduced.${table.id}`, true);
  const [goal] = Object.values(game.board.figures((key, values) => visit.say(key, values)));
  const lines = visit.say("guide.intro").split("\n");
  openDialog(
    game.words.title,
    goal,
    lines.map((line) => h("p", {}, line)),
    button(t("guide.start"), closeDialog, { class: "primary big", autofocus: true }),
  );
}
