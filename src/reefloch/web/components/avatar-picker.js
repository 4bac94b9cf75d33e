// Lets a person choose their avatar.

import { button, h, picture } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { readStored } from "../storage/local.js";
import { stackDialog } from "./overlays.js";

/** @typedef {import("../net/protocol.js").ChooseAvatar["avatar"]} Avatar */

/** Returns the avatars that a person can choose, from avatars.svg. The catalogue has loaded that. */
function avatars() {
  const symbols = [...document.querySelectorAll("#people-avatars > symbol")];
  return symbols.map(({ id }) => /** @type {Avatar} */ (id.replace("avatar-", "")));
}

/** Returns the avatar that this browser's person chose last, if any. */
export function ownAvatar() {
  const stored = String(readStored("avatar", ""));
  return avatars().find((avatar) => avatar === stored);
}

/**
 * Returns a button that shows a face, and opens a dialog with all the others.
 * @param {string | null} current
 * @param {(avatar: Avatar) => unknown} choose
 */
export function avatarButton(current, choose) {
  const open = () => {
    const choices = avatars().map((avatar) => {
      const take = () => {
        close();
        choose(avatar);
      };
      const attributes = { "aria-label": t(`avatar.${avatar}`), "aria-pressed": avatar === current };
      return button(picture(`#avatar-${avatar}`, "face"), take, attributes);
    });
    const { close } = stackDialog(t("avatar"), h("div", { class: "avatars" }, choices));
  };
  const label = { class: "avatar-button", "aria-label": t("avatar"), title: t("avatar") };
  return button(picture(`#avatar-${current}`, "face"), open, label);
}
