// Shows toasts, dialogs and errors.

import { button, h } from "../dom/elements.js";
import { errorText, t } from "../i18n/translate.js";

/** @import { Child } from "../dom/elements.js" */

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  hideToast();
  element.textContent = text;
  element.showPopover?.(); // a popover shows above an open dialog
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  clearTimeout(toastTimer);
  if (element.textContent) element.hidePopover?.();
  element.textContent = "";
}

/** @param {unknown} problem */
export function toastError(problem) {
  toast(errorText(problem));
}

/**
 * Returns a whole page that states an error, for when a screen cannot be shown.
 * @param {unknown} problem
 */
export function errorPage(problem) {
  const home = h("a", { class: "button primary", href: "#" }, t("home"));
  return h("main", { class: "page stack" }, h("p", { class: "panel" }, errorText(problem)), home);
}

/**
 * Opens a modal dialog, in place of any that is open.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), button(t("close"), closeDialog)),
    h("div", { class: "stack", tabindex: 0 }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}
