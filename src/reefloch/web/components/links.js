// Links to hand on. None is shown until another device could open it.

import { button, fill, h } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { getQrCode, getReach, openToHomeNetwork } from "../net/api.js";
import { openDialog, toast, toastError } from "./overlays.js";

/** @import { Reach } from "../net/protocol.js" */

/**
 * @param {string} title
 * @param {string} help
 * @param {string} fragment
 */
export function showLink(title, help, fragment) {
  openDialog(
    title,
    h("p", {}, help),
    onceReachable((address) => shareable(address + fragment)),
  );
}

/** @param {(address: string) => Node[]} content */
export function onceReachable(content) {
  const element = h("div", { class: "stack invitation" });
  /** @param {Reach} reach */
  const draw = (reach) => {
    const address = reach.address ?? addressInUse();
    const open = () => openToHomeNetwork().then(draw, toastError);
    if (address) fill(element, content(address));
    else if (!reach.can_open) fill(element, h("p", {}, t("invite.closed")));
    else {
      const why = [h("p", {}, t("invite.closed")), h("p", { class: "fine" }, t("invite.open.help"))];
      fill(element, why[0], button(t("invite.open"), open, { class: "primary" }), why[1]);
    }
  };
  getReach().then(draw, toastError);
  return element;
}

/** A page that came through a proxy or tunnel knows a working address that its server does not. */
function addressInUse() {
  const local = /^(.*\.)?localhost$|^127\.|^\[::1?\]$|^0\.0\.0\.0$/.test(location.hostname);
  return local ? null : new URL(".", location.href).href;
}

/** @param {string} link */
export function shareable(link) {
  const qr = h("div", { class: "qr", role: "img", "aria-label": t("invite.qr") });
  getQrCode(new URL(link).href).then((image) => {
    fill(qr, new DOMParser().parseFromString(image, "image/svg+xml").documentElement);
  }, toastError);
  const field = h("input", { value: link, readonly: true, onfocus: () => field.select() });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      if (!document.execCommand("copy")) return toast(t("invite.copy_yourself")); // plain HTTP has no clipboard
    }
    toast(t("invite.copied"));
  };
  return [
    qr,
    h("div", { class: "inline" }, h("label", {}, t("invite.link"), field), button(t("invite.copy"), copy)),
  ];
}
