// Builds the top bar and the menu of a table's screen.

import { bar } from "../../components/board-layout.js";
import { openDialog } from "../../components/overlays.js";
import { quitButton } from "../../components/owner.js";
import { showRules } from "../../components/rulebook.js";
import { settings } from "../../components/settings.js";
import { button, icon } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { invitation } from "./invite.js";
import { chosenRules } from "./variants.js";

/** @import { Chat } from "./chat.js" */
/** @import { PlayView } from "../play/play-view.js" */
/** @import { TableContext } from "./context.js" */

/**
 * @param {TableContext} context
 * @param {Node} people  the list of seats, which the caller keeps up to date
 * @param {Chat} chat
 * @param {() => PlayView | null} play  returns the game's view, or null in the lobby
 */
export function topBar(context, people, chat, play) {
  const menu = () =>
    openDialog(
      t("menu"),
      people,
      button(t("invite"), () => openDialog(t("invite"), invitation(context))),
      settings(),
      quitButton(),
    );
  const log = () => {
    play()?.layout.toggleSide();
    chat.scrollToEnd();
  };
  return bar(
    context.game.words.title,
    button([icon("cup"), t("scores")], () => play()?.showScores(), { class: "in-play" }),
    button([icon("rules"), t("rules")], () => showRules(context.game, chosenRules(context), context.table.options)),
    button([icon("learn"), t("coach.ask")], () => play()?.showHint(), { class: "in-play hint" }),
    button([icon("chat"), t("log.open")], log, { class: "in-play side-switch" }),
    button([icon("menu"), t("menu")], menu),
  );
}
