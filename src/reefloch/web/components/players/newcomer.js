// Asks for the name of a device's first player in a screen's own form, which saves them a dialog.

import { h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { createPlayer } from "../../net/players.js";
import { currentPlayer, newPlayerKey } from "../../storage/players.js";
import { nameInput } from "../questions.js";
import { toast, withdrawToast } from "../toasts.js";
import { avatarButton, avatarToOffer } from "./avatar-picker.js";
import { askWho, draft } from "./who.js";

/** @import { Avatar } from "../../storage/players.js" */

/**
 * Someone who is not a player yet. Their key is made once, so that sending a form again cannot make two players.
 * @typedef {{key: string, name: string, avatar: Avatar}} Newcomer
 */

/**
 * Returns a newcomer, with any name that they have typed before, or null if this device has a player.
 * @param {(string | null)[]} taken  the avatars of others here
 * @returns {Newcomer | null}
 */
export function blankNewcomer(taken = []) {
  return currentPlayer() ? null : { key: newPlayerKey(), name: draft.name, avatar: avatarToOffer(taken) };
}

/**
 * Returns the button with a newcomer's face, and the field for their name.
 * @param {Newcomer} newcomer
 * @param {(changes: Partial<Newcomer>) => unknown} change
 * @param {import("../../dom/elements.js").Attributes} [attributes]  of the field
 */
export function newcomerFields({ name, avatar }, change, attributes) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    draft.name = target.value;
    withdrawToast(t("setup.name.needed"));
    change({ name: target.value });
  };
  return h(
    "div",
    { class: "newcomer" },
    avatarButton(avatar, (avatar) => change({ avatar })),
    h("label", {}, t("setup.name"), nameInput(name, { required: false, oninput, ...attributes })),
  );
}

/**
 * Makes a newcomer a player. With no name, it leads to the field and returns null. If another tab has made a
 * player since, it asks who is playing.
 * @param {Newcomer} newcomer
 * @param {import("./who.js").Question} question
 */
export async function makePlayer(newcomer, question) {
  const named = { ...newcomer, name: newcomer.name.trim() };
  if (currentPlayer()) return askWho({ ...question, suggested: named });
  if (!named.name) return leadToName();
  const player = await createPlayer(named);
  draft.name = "";
  return player;
}

function leadToName() {
  const field = /** @type {HTMLElement | null} */ (document.querySelector(".newcomer input"));
  field?.focus();
  field?.scrollIntoView({ block: "center" }); // clear of the button that is pinned over the form
  toast(t("setup.name.needed"));
  return null;
}
