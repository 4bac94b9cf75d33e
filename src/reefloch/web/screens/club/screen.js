// Opens a club's screen: the form that starts or joins one, or its page.

import { bar } from "../../components/bar.js";
import { errorPage, toastError } from "../../components/overlays.js";
import { nameInput } from "../../components/questions.js";
import { fill, form, h } from "../../dom/elements.js";
import { setAddress } from "../../dom/navigation.js";
import { t } from "../../i18n/translate.js";
import { commandClub, createClub, readInvitation } from "../../net/api.js";
import { loadStyle } from "../../net/catalogue.js";
import { asPlayer, savePlayer } from "../../net/players.js";
import { newSecret } from "../../storage/keys.js";
import { readStored } from "../../storage/local.js";
import { devicePlayers, playerNamed, switchTo } from "../../storage/players.js";
import { ClubView } from "./club-view.js";
import { ClubVisit, findMember } from "./visit.js";

/** @import { Catalogue } from "../../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {Map<string, string>} fragment
 */
export async function showClub(root, catalogue, fragment) {
  const [id, invitation, screen] = ["club", "invite", "screen"].map((name) => fragment.get(name) ?? "");
  try {
    await Promise.all([loadStyle("styles/record.css"), loadStyle("styles/club.css")]);
    if (!id) return showForm(root, null);
    const player = screen ? null : await findMember(id);
    // On a shared device, an invitation may be for someone else than the member who is known here.
    const invited =
      invitation &&
      (!player || devicePlayers().length > 1) &&
      (await readInvitation(id, { invitation }).catch((problem) => {
        if (!player) throw problem; // an outdated invitation still leads a member to their club
      }));
    if (!root.isConnected) return;
    if (invited) return showForm(root, { ...invited, invitation });
    if (!player && !screen) throw { code: "no_such_club" };
    if (invitation) setAddress(`#club=${id}`);
    const visit = new ClubVisit(id, player, screen);
    new ClubView(root, catalogue, visit, !player || fragment.has("tv")).open();
  } catch (problem) {
    fill(root, errorPage(problem));
  }
}

/**
 * Shows the form that starts a club, or joins one.
 * @param {HTMLElement} root
 * @param {{id: string, name: string, invitation: string} | null} invited
 */
function showForm(root, invited) {
  const [own, title] = [nameInput(readStored("name", "")), t(invited ? "club.join" : "club.start")];
  const club = h("input", { maxlength: 24, required: true, autocomplete: "off" });
  const request = newSecret();

  async function submit() {
    const name = own.value.trim();
    const player = await savePlayer(playerNamed(name));
    const { id } =
      invited ?? (await asPlayer(player, (key) => createClub({ key, name: club.value, request })));
    if (invited) {
      const command = { type: /** @type {const} */ ("join"), invitation: invited.invitation, name };
      await asPlayer(player, (key) => commandClub(id, { key, command }));
    }
    switchTo(player);
    if (root.isConnected) location.replace(`#club=${id}`);
  }

  fill(
    root,
    bar(title),
    h(
      "main",
      { class: "page stack" },
      form(
        () => submit().catch(toastError),
        { class: "panel stack" },
        invited && h("h2", {}, h("bdi", {}, invited.name)),
        h("p", {}, t(invited ? "club.join.help" : "club.start.help")),
        !invited && h("label", {}, t("club.name"), club),
        h("label", {}, t("setup.name"), own),
        h("button", { class: "primary" }, title),
      ),
    ),
  );
}
