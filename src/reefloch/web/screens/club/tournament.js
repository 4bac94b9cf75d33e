// Shows a club's tournament to a member, with the organiser's controls.

import { isWithoutSeat, ownMembers, tableOf } from "../../components/players/club-visit.js";
import { ratedNote } from "../../components/results/ratings.js";
import { ruleNames } from "../../components/setup/table-rules.js";
import { button, h, picture } from "../../dom/elements.js";
import { ROUNDS } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { findGame } from "../../net/catalogue.js";
import { confirmButton } from "./confirm-button.js";
import { memberLabel } from "./members.js";
import { standingsTable } from "./standings.js";
import { howToGoOn, missedAt, podium, roundTables, statusLine } from "./tv.js";

/** @import { OwnMember } from "../../components/players/club-visit.js" */
/** @import { ClubPage, RoundTable, TournamentInfo } from "../../net/protocol.js" */
/** @import { Scene } from "./view.js" */

/** @param {Scene} scene */
export function tournamentPanel(scene) {
  const { catalogue, visit, page, organises, dispatch } = scene;
  const { tournament } = page;
  const plan = organises && button(t("tournament.plan"), () => dispatch({ type: "plan" }));
  if (!tournament) return plan;
  const { status, rounds, standings, game, planned } = tournament;
  const rules = ruleNames(findGame(catalogue, game), tournament.options);
  const fragment = `#club=${visit.id}&screen=${page.screen}`;
  const screen = () =>
    dispatch({ type: "show_link", title: t("tournament.tv"), help: t("tournament.tv.help"), fragment });
  const save = () =>
    dispatch({
      type: "export",
      file: `${game}-${t("tournament").toLowerCase()}.csv`,
      lines: standings,
      tournament,
    });
  const advice = howToGoOn(page, tournament);
  const end = confirmButton(dispatch, t("tournament.end"), t("tournament.end.help"), { type: "end" });
  // One that was ended early goes on with its next round.
  const count = (status === "over" ? rounds.length : planned) + 1;
  const lengthen = confirmButton(dispatch, t("tournament.add"), t("tournament.add.help", { count }), {
    type: "add_round",
    rounds: count,
  });
  return h(
    "section",
    { class: "panel stack tournament" },
    picture(`#${game}-cover`, "banner"),
    h("h2", {}, t("tournament")),
    h("p", { class: "lead", role: "status" }, statusLine(catalogue, tournament)),
    advice && h("p", {}, advice),
    status === "over" ? podium(page, tournament) : nextSteps(scene, tournament),
    status !== "over" && ratedNote(tournament),
    rules.length > 0 && h("p", {}, h("b", {}, t("rules")), " · ", rules.join(" · ")),
    status === "playing" && roundTables(page, tournament, (table) => tableButtons(scene, tournament, table)),
    standings.length > 0 && standingsTable(page, standings, tournament),
    rounds.length > 0 && h("p", { class: "fine" }, t("tournament.ties")),
    h(
      "div",
      { class: "choices minor" },
      h("a", { class: "button", href: `#club=${visit.id}&tv` }, t("tournament.screen")),
      button(t("tournament.tv"), screen),
      rounds.length > 0 && button(t("club.csv"), save),
      organises && count <= ROUNDS && lengthen,
      status === "over" ? plan : organises && end,
    ),
  );
}

/**
 * Returns the buttons that get a round past a table: a bot plays for whoever has gone, or the game is voided.
 * @param {Scene} scene
 * @param {TournamentInfo} tournament
 * @param {RoundTable} table
 */
function tableButtons({ page, organises, dispatch }, tournament, table) {
  const { rated } = tournament;
  const missed = missedAt(page, table);
  return [
    missed &&
      !rated &&
      (organises || page.unattended) &&
      confirmButton(dispatch, t("seat.to_bot"), t("tournament.to_bot.help", { name: missed.name }), {
        type: "check_in",
        member: missed.id,
        present: false,
      }),
    (organises || (missed && rated && page.unattended && mayVoid(page, tournament, table))) &&
      confirmButton(dispatch, t("club.void"), t(rated ? "club.void.rated" : "club.void.help"), {
        type: "void",
        table: table.id,
      }),
  ];
}

/**
 * Returns whether the member could void a game without escaping a loss: it is not theirs, or they lead the only one.
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 * @param {RoundTable} table
 */
function mayVoid({ you, members, tables }, { rounds }, table) {
  if (!table.members.includes(you)) return true;
  const scores = tables.find(({ id }) => id === table.id)?.scores ?? [];
  const score = (/** @type {string | null} */ id) => scores[table.members.indexOf(id)] ?? 0;
  return rounds.at(-1)?.length === 1 && members.every(({ id, here }) => !here || score(id) <= score(you));
}

/**
 * Returns the organiser's button that starts the next round, and the buttons of each member on this device.
 * @param {Scene} scene
 * @param {TournamentInfo} tournament
 */
function nextSteps(scene, tournament) {
  const { present, status, rounds, planned } = tournament;
  const [members, round] = [ownMembers(scene.visit), rounds.length + 1];
  const start = () => scene.dispatch({ type: "send", command: { type: "start_round", round } });
  const seatless = members.filter(({ id }) => isWithoutSeat(scene.page, id));
  const plays = (/** @type {OwnMember} */ each) => tableOf(tournament, each.id) && !seatless.includes(each);
  const waits = members.some((each) => present.includes(each.id) && !plays(each));
  const isOnlyOrganiser = scene.page.members.filter(({ organiser }) => organiser).length === 1;
  const rows = members.map((member) => {
    const buttons = memberButtons(scene, member, tournament);
    return h(
      "div",
      {
        class: ["choices check-in", !buttons[0] && present.includes(member.id) && "minor"],
        "data-key": member.id,
        hidden: !buttons.some(Boolean),
      },
      members.length > 1 && memberLabel(scene.page, member.id),
      buttons,
    );
  });
  return [
    ...seatless.map((member) => h("p", {}, withoutSeatText(scene.page, member))),
    waits &&
      round <= planned &&
      h("p", {}, t(rows.length > 1 ? "tournament.wait.several" : "tournament.wait")),
    scene.organises &&
      isOnlyOrganiser &&
      rounds.length === 0 &&
      h("p", { class: "fine" }, t("club.promote.help")),
    (scene.organises || scene.page.unattended) &&
      status === "waiting" &&
      button(t("tournament.start", { round }), start, { class: "go big", disabled: present.length < 2 }),
    ...rows,
  ];
}

/**
 * Tells a restored member why they are not taken to their table, and whether a bot plays for them.
 * @param {ClubPage} page
 * @param {OwnMember} member
 */
function withoutSeatText({ tournament, tables }, { id, player: { name } }) {
  const table = tableOf(tournament, id);
  const bot = table && tables.find((each) => each.id === table.id)?.bots[table.members.indexOf(id)];
  return t(bot ? "tournament.no_seat.bot" : "tournament.no_seat", { name });
}

/**
 * Returns the buttons that lead to a member's table, and check them in or out.
 * @param {Scene} scene
 * @param {OwnMember} member
 * @param {TournamentInfo} tournament
 */
function memberButtons({ page, dispatch }, { id, player }, tournament) {
  const { present, rounds, planned, rated } = tournament;
  const [isIn, table] = [present.includes(id), tableOf(tournament, id)];
  const command = /** @type {const} */ ({ type: "check_in", member: id, present: !isIn });
  const hasSeat = !isWithoutSeat(page, id);
  const help = rated ? "tournament.check_out.rated" : "tournament.check_out.help";
  const consequence = t(hasSeat ? help : "tournament.check_out.no_seat");
  return [
    isIn &&
      table &&
      hasSeat &&
      button(t("club.your_table"), () => dispatch({ type: "go_to", table: table.id }), { class: "go big" }),
    (table || rounds.length < planned) &&
      (isIn
        ? confirmButton(dispatch, t("tournament.check_out"), consequence, command, player)
        : button(t("tournament.check_in"), () => dispatch({ type: "send", command, player }), {
            class: "go big",
          })),
  ];
}
