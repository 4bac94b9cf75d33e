// Lists a club's members, with what an organiser can do about each.

import { showLink } from "../../components/links.js";
import { closeDialog, openDialog, toast } from "../../components/overlays.js";
import { askFirst } from "../../components/questions.js";
import { faceOf, seatLabel } from "../../components/seats.js";
import { button, h } from "../../dom/elements.js";
import { personName, t } from "../../i18n/translate.js";

/** @import { AnyClubCommand, ClubPage, MemberInfo } from "../../net/protocol.js" */
/** @import { ClubVisit } from "../../components/club-visit.js" */

const GREY = 5; // a seat's colour; members have none of their own

/**
 * Returns a member's face and name. Someone who has left the club keeps the name in a tournament's standings.
 * @param {ClubPage} page
 * @param {string} id
 */
export function memberLabel({ members, tournament }, id) {
  const member = members.find((each) => each.id === id);
  const name = tournament?.standings.find((line) => line.member === id)?.name ?? member?.name;
  if (!name) return h("span", { class: "who" }, t("club.former"));
  const label = seatLabel(GREY, personName(name), faceOf({ name, avatar: member?.avatar, person: true }));
  label.classList.add("member");
  return label;
}

/**
 * @param {ClubVisit} visit
 * @param {ClubPage} page
 */
export function membersPanel(visit, page) {
  const rows = page.members.map((member) => {
    const state = [member.organiser && t("club.organiser"), t(member.here ? "club.here" : "club.away")];
    const manages = visit.you?.organiser || member.id === page.you;
    return h(
      "li",
      { "data-key": member.id },
      h(
        "div",
        { class: "person" },
        memberLabel(page, member.id),
        h("small", { "data-presence": member.here ? "here" : "gone" }, state.filter(Boolean).join(" · ")),
      ),
      manages &&
        button(t("club.manage"), () => manage(visit, page, member), {
          "aria-label": `${t("club.manage")} ${member.name}`,
        }),
    );
  });
  const renew = async () => (await visit.send({ type: "renew_links" })) && toast(t("club.renewed"));
  return h(
    "section",
    { class: "panel members" },
    h("h2", {}, t("club.members")),
    h("ul", { class: "rows" }, rows),
    visit.you?.organiser &&
      button(t("club.renew"), () => askFirst(t("club.renew"), t("club.renew.help"), renew)),
  );
}

/**
 * Opens the dialog with what can be done about one member.
 * @param {ClubVisit} visit
 * @param {ClubPage} page
 * @param {MemberInfo} about
 */
function manage(visit, { you, tournament }, about) {
  const { id: member, name, organiser } = about;
  const [organises, own] = [visit.you?.organiser, member === you];
  const present = Boolean(tournament?.present.includes(member));
  /** @param {AnyClubCommand} command */
  const send = (command) => {
    closeDialog();
    return visit.send(command);
  };
  const restore = async () => {
    const answer = await send({ type: "restore", member });
    if (answer)
      showLink(
        t("club.restore"),
        t("club.restore.help", { name }),
        `#club=${visit.id}&invite=${answer.invitation}`,
      );
  };
  const leaving = own ? t("club.leave") : t("host.remove");
  const remove = async () => {
    if ((await send({ type: "remove", member })) && own) location.hash = "";
  };
  openDialog(
    name,
    tournament &&
      tournament.status !== "over" &&
      button(t(present ? "tournament.check_out" : "tournament.check_in"), () =>
        send({ type: "check_in", member, present: !present }),
      ),
    organises &&
      button(t(organiser ? "club.demote" : "club.promote"), () =>
        send({ type: "set_organiser", member, organiser: !organiser }),
      ),
    organises && !own && button(t("club.restore"), restore),
    button(leaving, () =>
      askFirst(leaving, t(own ? "club.leave.help" : "club.remove.help", { name }), remove),
    ),
  );
}
