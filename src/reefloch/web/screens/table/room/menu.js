// Builds the top bar and the menu of a table's screen.

import { bar } from "../../../components/bar.js";
import { openDialog, stackDialog, updateDialog } from "../../../components/overlays.js";
import { quitButton } from "../../../components/owner.js";
import { ratedNote } from "../../../components/ratings.js";
import { showRules } from "../../../components/rulebook.js";
import { settings } from "../../../components/settings.js";
import { returningButton } from "../../../components/who.js";
import { button, h, icon } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { joinButton, stopButton } from "./actions.js";
import { invitation } from "./invite.js";
import { peopleList } from "./people.js";
import { chosenRules } from "./variants.js";

/** @import { Chat } from "./chat.js" */
/** @import { PlayView } from "../play/view.js" */
/** @import { TableContext } from "./context.js" */

/** Shows the people, what can be done about them and the game, and the settings. */
export class Menu {
  /** The app's own button, which asks the server whether to show. */
  #quit = /** @type {Node | null} */ (null);

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
  }

  open() {
    openDialog(t("menu"), ...this.#content()).dataset.name = "menu";
  }

  /** Updates the menu, if it is open. */
  draw() {
    updateDialog("menu", t("menu"), () => this.#content());
  }

  #content() {
    const { context } = this;
    const invite = button(t("invite"), () => stackDialog(t("invite"), invitation(context)));
    this.#quit ??= quitButton();
    return [
      peopleList(context),
      h("div", { class: "choices" }, joinButton(context), invite, stopButton(context)),
      !context.isMember && returningButton(),
      ratedNote(context.table),
      settings(),
      this.#quit,
    ];
  }
}

/**
 * @param {TableContext} context
 * @param {Menu} menu
 * @param {Chat} chat
 * @param {PlayView | null} play  null in the lobby
 */
export function topBar(context, menu, chat, play) {
  const { game, table } = context;
  const log = () => {
    play?.layout.toggleSide();
    chat.scrollToEnd();
  };
  const mark =
    chat.unread > 0 &&
    h("span", { class: "unread", role: "img", "aria-label": t("chat.unread") }, chat.unread);
  const mayAsk = table.may_hint && table.yours.length > 0 && table.status !== "over";
  return bar(
    game.words.title,
    play && button([icon("cup"), t("scores")], () => play.showScores(), { "data-key": "scores" }),
    button([icon("rules"), t("rules")], () => showRules(game, chosenRules(context), table.options), {
      "data-key": "rules",
    }),
    play && mayAsk && button([icon("learn"), t("coach.ask")], () => play.showHint(), { class: "hint" }),
    play &&
      button([icon("chat"), t(chat.isWanted ? "log.open" : "log.open.alone"), mark], log, {
        class: "side-switch",
      }),
    button([icon("menu"), t("menu")], () => menu.open(), { "data-key": "menu" }),
  );
}
