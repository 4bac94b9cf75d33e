// Shows links to share, with a QR code. The code is shown only once another device could open it.

import { button, fill, h } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { getQrCode, tablesAreLocal } from "../net/api.js";
import { stackDialog, toast, toastError } from "./overlays.js";
import { closeButton, followReach, openButton, switchButton } from "./owner.js";

/**
 * Opens a dialog with a link to this page at `fragment`.
 * @param {string} title
 * @param {string} help
 * @param {string} fragment
 */
export function showLink(title, help, fragment) {
  stackDialog(
    title,
    onceReachable(
      (address) => [h("p", {}, help), ...shareable(address + fragment)],
      linkField(t("invite.here"), new URL(fragment, location.href).href),
    ),
  );
}

/**
 * Returns an element that shows `content` once other devices can reach the server. Until then it says why
 * they cannot, and offers the server's owner to open it to the home network.
 * @param {(address: string) => Node[]} content
 * @param {Node} [meanwhile]  what else to show until then
 */
export function onceReachable(content, meanwhile) {
  if (tablesAreLocal()) return h("p", {}, t("invite.local"));
  const element = h("div", { class: "stack invitation", "data-kept": true });
  followReach(element, (reach) => {
    const address = reach.address ?? addressInUse();
    const help = reach.owns_app ? t("invite.open.remembered") : t("invite.open.help");
    return [
      ...(address ? content(address) : [h("p", {}, t("invite.closed")), meanwhile]),
      !address && reach.can_open && openButton({ class: "primary" }),
      !address && reach.can_open && h("p", { class: "fine" }, help),
      reach.can_switch && switchButton(),
      reach.can_close && closeButton(),
    ];
  }).catch(toastError);
  return element;
}

/**
 * Returns the page's own address, unless it is local. Behind a proxy or tunnel, the server does not know it.
 */
function addressInUse() {
  const local = /^(.*\.)?localhost$|^127\.|^\[::1?\]$|^0\.0\.0\.0$/.test(location.hostname);
  return local ? null : new URL(".", location.href).href;
}

/**
 * Returns a link's QR code, and a field to copy it from.
 * @param {string} link
 */
export function shareable(link) {
  const qr = h("div", { class: "qr", role: "img", "aria-label": t("invite.qr") });
  getQrCode({ link: new URL(link).href }).then((image) => {
    fill(qr, new DOMParser().parseFromString(image, "image/svg+xml").documentElement);
  }, toastError);
  return [qr, linkField(t("invite.link"), link)];
}

/**
 * Returns a field that holds a link, with a button that copies it.
 * @param {string} label
 * @param {string} link
 */
function linkField(label, link) {
  const field = h("input", { value: link, readonly: true, onfocus: () => field.select() });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page on plain HTTP has no `navigator.clipboard`.
      if (!document.execCommand("copy")) return toast(t("invite.copy_yourself"));
    }
    toast(t("invite.copied"));
  };
  return h("div", { class: "inline" }, h("label", {}, label, field), button(t("invite.copy"), copy));
}
