// Tells a player who is looking elsewhere that it is their turn.

import { playSound } from "../../components/sounds.js";
import { t } from "../../i18n/translate.js";

/**
 * Sets the tab's title.
 * @param {string} game  the game's title
 * @param {boolean} yourTurn
 */
export function setTitle(game, yourTurn) {
  document.title = t(yourTurn ? "title.your_turn" : "title.table", { game });
}

/**
 * Plays a sound and, if the tab is hidden, shows a notification.
 * @param {string} game  the game's title
 */
export function announceTurn(game) {
  playSound("turn");
  if (document.hidden && "Notification" in window && Notification.permission === "granted") {
    try {
      new Notification(t("turn.yours"), { body: game, tag: "turn" }).onclick = () => focus();
    } catch {
      // Android grants the permission, but allows notifications only from a service worker.
    }
  }
}
