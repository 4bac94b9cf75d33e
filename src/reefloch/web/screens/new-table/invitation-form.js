// Lets someone on the static site follow an invitation to a friend's table.

import { toast } from "../../components/overlays.js";
import { form, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";

/**
 * Finds a link to a table in pasted text, whatever words and punctuation surround it.
 * @param {string} text
 * @returns {string | null}
 */
export function findInvitation(text) {
  const found = /(https?:\/\/)?([a-z\d[][\w.:~%@/[\]-]*)#t=([\w-]{1,64}(&key=[\w-]{22,64})?)/i.exec(text);
  if (!found) return null;
  try {
    return new URL(`${found[1] ?? "http://"}${found[2]}#t=${found[3]}`).href;
  } catch {
    return null;
  }
}

/**
 * Goes to the invitation in a pasted text.
 * @param {string} text
 */
export function followInvitation(text) {
  const address = findInvitation(text);
  if (address) location.assign(address);
  else toast(t("invite.not_a_link"));
}

/**
 * Returns the panel that says how friends can join, with a field for their invitation.
 * @param {(text: string) => unknown} follow
 */
export function invitationForm(follow) {
  const input = h("input", {
    name: "link",
    required: true,
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
  });
  return h(
    "section",
    { class: "panel stack" },
    h("p", {}, t("invite.local")),
    form(
      ({ link }) => follow(link),
      { class: "inline" },
      h("label", {}, t("invite.paste"), input),
      h("button", { class: "primary" }, t("home.join")),
    ),
  );
}
