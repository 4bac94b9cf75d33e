// Opens a club's screen: the form that starts or joins one, or its page.

import { bar } from "../../components/bar.js";
import { ClubVisit, joinClub } from "../../components/club-visit.js";
import { errorPage, toastError } from "../../components/overlays.js";
import { restorationNotices } from "../../components/restorations.js";
import { askWho, WhoField } from "../../components/who.js";
import { fill, form, h } from "../../dom/elements.js";
import { replaceScreen, setAddress } from "../../dom/navigation.js";
import { patch } from "../../dom/patch.js";
import { NAME_LENGTH } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { createClub, readInvitation } from "../../net/api.js";
import { loadStyle } from "../../net/catalogue.js";
import { asPlayer, loadProfiles } from "../../net/players.js";
import { newSecret } from "../../storage/keys.js";
import { devicePlayers, membersOf } from "../../storage/players.js";
import { ClubView } from "./club-view.js";

/** @import { Catalogue, ClubInvitation } from "../../net/protocol.js" */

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
    if (screen) return new ClubView(root, catalogue, new ClubVisit(id, [], screen), true, () => []).open();
    const { profiles, problems } = await loadProfiles();
    const members = membersOf(id);
    const invited =
      invitation &&
      (await readInvitation(id, { invitation }).catch((problem) => {
        if (members.length === 0) throw problem; // an outdated invitation still leads a member to their club
      }));
    if (!root.isConnected) return;
    const allAreIn = members.length > 0 && members.length === devicePlayers().length;
    if (invited && (invited.restores || !allAreIn)) return showForm(root, { ...invited, invitation });
    const onAnswer = (/** @type {boolean} */ undone) =>
      undone || members.length > 0 ? dispatchEvent(new Event("playerchange")) : replaceScreen("#");
    const notices = () => restorationNotices(profiles, onAnswer, id);
    if (members.length > 0) {
      if (invitation) setAddress(`#club=${id}`);
      new ClubView(root, catalogue, new ClubVisit(id, members), fragment.has("tv"), notices).open();
    } else if (notices().length > 0)
      fill(root, bar(t("app.title")), h("main", { class: "page stack" }, notices()));
    else throw problems[0] ?? { code: "no_such_club" };
  } catch (problem) {
    fill(root, errorPage(problem));
  }
}

/**
 * Shows the form that starts a club, joins one, or takes back a member's place in one.
 * @param {HTMLElement} root
 * @param {ClubInvitation & {invitation: string} | null} invited
 */
function showForm(root, invited) {
  const title = t(invited?.restores ? "club.return" : invited ? "club.join" : "club.start");
  const help = invited?.restores
    ? t("club.return.help", { name: invited.restores })
    : t(invited ? "club.join.help" : "club.start.help");
  const club = h("input", { maxlength: NAME_LENGTH, required: true, autocomplete: "off" });
  const [request, line] = [newSecret(), h("div", { class: "stack" })];
  const draw = () => patch(line, !invited?.restores && who.draw());
  const who = new WhoField(draw, () => ({ taken: invited?.avatars }));

  async function submit() {
    // A restore also brings a record, which must not go to whoever happens to own the device.
    const player = await (invited?.restores
      ? askWho({ suggested: { name: invited.restores, avatar: invited.avatar } })
      : who.player());
    if (!player) return;
    draw();
    const { id } =
      invited ?? (await asPlayer(player, (key) => createClub({ key, name: club.value, request })));
    if (invited) await joinClub(id, invited.invitation, player);
    if (root.isConnected) replaceScreen(`#club=${id}`);
  }

  draw();
  fill(
    root,
    bar(title),
    h(
      "main",
      { class: "page stack" },
      form(
        () => submit().catch(toastError),
        { class: "panel stack club-form" },
        invited && h("h2", {}, h("bdi", {}, invited.name)),
        h("p", {}, help),
        !invited && h("label", {}, t("club.name"), club),
        line,
        h("button", { class: "primary" }, title),
      ),
    ),
  );
}
