// Shows the controls that only the server's owner gets: whether phones may join, and quitting the app.

import { button, fill, h } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import {
  closeToHomeNetwork,
  getReach,
  openToHomeNetwork,
  quitApp,
  switchAddress,
  tablesAreLocal,
} from "../net/api.js";
import { UNREACHABLE } from "../net/transport.js";
import { closeDialog, openDialog, toastError } from "./overlays.js";

/** @import { Attributes, Child } from "../dom/elements.js" */
/** @import { Reach } from "../net/protocol.js" */

/** @type {WeakMap<Element, (reach: Reach) => Child>} */
const followers = new WeakMap();

/**
 * Fills `element` by who can reach the server, now and whenever this page changes that.
 * @param {HTMLElement} element
 * @param {(reach: Reach) => Child} content
 */
export async function followReach(element, content) {
  element.toggleAttribute("data-reach", true);
  followers.set(element, content);
  fill(element, content(await getReach()));
}

/** @param {Reach} reach */
function redraw(reach) {
  for (const element of document.querySelectorAll("[data-reach]")) {
    fill(element, followers.get(element)?.(reach));
  }
}

/** @param {Attributes} attributes */
export function openButton(attributes = {}) {
  const open = () => openToHomeNetwork().then(redraw, toastError);
  return button(t("invite.open"), open, { "data-key": "phones", ...attributes });
}

export function switchButton() {
  const change = () => switchAddress().then(redraw, toastError);
  return button(t("invite.switch"), change, { "data-key": "address" });
}

export function closeButton() {
  const close = () => closeToHomeNetwork().then(redraw, toastError);
  return button(t("invite.close"), close, { "data-key": "phones" });
}

/**
 * Returns an element that stays empty for everyone but the app's owner, or nothing on the static site.
 * @param {(reach: Reach) => Child} content
 */
function forAppOwner(content) {
  if (tablesAreLocal()) return null;
  const element = h("div", { class: "for-owner", "data-kept": true });
  // With no server to answer, there is nothing to control.
  followReach(element, (reach) => reach.owns_app && content(reach)).catch(() => {});
  return element;
}

/** Returns the home screen's panel, which says that the app is running and offers its controls. */
export function appPanel() {
  return forAppOwner(({ can_open, can_close }) => {
    const phones = can_close ? t("app.opened") : can_open && t("app.closed");
    return h(
      "section",
      { class: "panel app-panel" },
      h("p", {}, t("app.running"), h("span", { class: "fine" }, phones)),
      can_close ? closeButton() : can_open && openButton(),
      button(t("app.quit"), askToQuit),
    );
  });
}

export function quitButton() {
  return forAppOwner(() => button(t("app.quit"), askToQuit));
}

function askToQuit() {
  const choices = [button(t("cancel"), closeDialog), button(t("app.quit.now"), quit, { class: "primary" })];
  openDialog(t("app.quit"), h("p", {}, t("app.quit.help")), h("div", { class: "segments" }, choices));
}

/** Stops the app, and tells main.js. An app that does not answer has stopped already. */
function quit() {
  const stopped = () => dispatchEvent(new Event("quit"));
  return quitApp().then(stopped, (problem) => (problem === UNREACHABLE ? stopped() : toastError(problem)));
}

/** Returns the last screen. It loads nothing, as the server has gone. */
export function stoppedPage() {
  return h(
    "main",
    { class: "page stack stopped" },
    h("h1", { tabindex: -1 }, t("app.stopped")),
    h("p", {}, t("app.stopped.help")),
  );
}
