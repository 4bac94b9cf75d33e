import { button, h, select } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { openDialog } from "../lib/overlays.js";
import { t } from "../lib/words.js";
import { invitation } from "./invite.js";
import { PACES, pace } from "./pacer.js";
import { showRules } from "./rules.js";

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
    play()?.toggleSide();
    chat.scrollToEnd();
  };
  return h(
    "header",
    { class: "bar" },
    h("a", { class: "button", href: "#" }, t("home")),
    h("h1", {}, visit.words.title),
    button(t("rules"), () => showRules(visit)),
    button(t("log.open"), log, { class: "side-switch" }),
    button(t("menu"), menu),
  );
}

function settings() {
  const paces = Object.keys(PACES).map((name) => /** @type {[string, string]} */ ([name, t(`pace.${name}`)]));
  const speed = select(paces, pace(), (name) => remember("pace", name));
  const sound = h("input", { type: "checkbox", checked: recall("sound", true) });
  sound.addEventListener("change", () => remember("sound", sound.checked));
  const mayAsk = isSecureContext && "Notification" in window && Notification.permission === "default";
  const notify = button(t("settings.notify"), () =>
    Notification.requestPermission().then(() => notify.remove()),
  );
  return h(
    "div",
    {},
    h("label", { class: "field" }, t("settings.pace"), speed),
    h("label", { class: "field" }, t("settings.sound"), sound),
    mayAsk && notify,
  );
}
