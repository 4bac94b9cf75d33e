import { button, icon } from "../lib/dom.js";
import { bar } from "../lib/frame.js";
import { openDialog } from "../lib/overlays.js";
import { showRules } from "../lib/rulebook.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { invitation } from "./invite.js";
import { chosenRules } from "./variants.js";

/** @import { Chat } from "./chat.js" */
/** @import { Play } from "./play.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {Node} people  the list of seats, which keeps itself current
 * @param {Chat} chat
 * @param {() => Play | null} play
 */
export function topBar(visit, people, chat, play) {
  const menu = () =>
    openDialog(
      t("menu"),
      people,
      button(t("invite"), () => openDialog(t("invite"), invitation(visit))),
      settings(),
    );
  const log = () => {
    play()?.frame.toggleSide();
    chat.scrollToEnd();
  };
  return bar(
    visit.game.words.title,
    button([icon("cup"), t("scores")], () => play()?.showScores(), { class: "in-play" }),
    button([icon("rules"), t("rules")], () => showRules(visit.game, chosenRules(visit))),
    button([icon("learn"), t("coach.ask")], () => play()?.showHint(), { class: "in-play hint" }),
    button([icon("chat"), t("log.open")], log, { class: "in-play side-switch" }),
    button([icon("menu"), t("menu")], menu),
  );
}
