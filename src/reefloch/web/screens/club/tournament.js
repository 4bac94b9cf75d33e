// Shows a club's tournament to a member, with the organiser's controls.

import { showLink } from "../../components/links.js";
import { closeDialog, openDialog, updateDialog } from "../../components/overlays.js";
import { askFirst } from "../../components/questions.js";
import { ratedNote } from "../../components/ratings.js";
import { ratedField, ruleFields } from "../../components/setup-form.js";
import { button, h, select } from "../../dom/elements.js";
import { ROUNDS } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { lastOptions, optionsFor } from "../../storage/setups.js";
import { memberLabel } from "./members.js";
import { exportStandings, standingsTable } from "./standings.js";
import { podium, roundTables, statusLine } from "./tv.js";

/** @import { Catalogue, ClubPage, GameInfo, TournamentInfo } from "../../net/protocol.js" */
/** @import { ClubVisit } from "../../components/club-visit.js" */

const [USUAL_ROUNDS, USUAL_SIZE] = [3, 4];

/**
 * @param {Catalogue} catalogue
 * @param {ClubVisit} visit
 * @param {ClubPage} page
 */
export function tournamentPanel(catalogue, visit, page) {
  const { tournament } = page;
  const organises = Boolean(visit.you?.organiser);
  const plan = organises && button(t("tournament.plan"), () => planDialog(catalogue, visit));
  if (!tournament) return plan;
  const { status, rounds, standings, game, planned, rated } = tournament;
  const screen = () =>
    showLink(t("tournament.tv"), t("tournament.tv.help"), `#club=${visit.id}&screen=${page.screen}`);
  /** @param {string} table */
  const voidButton = (table) =>
    organises &&
    button(t("club.void"), () =>
      askFirst(t("club.void"), t(rated ? "club.void.rated" : "club.void.help"), () =>
        visit.send({ type: "void", table }),
      ),
    );
  const end = () =>
    askFirst(t("tournament.end"), t("tournament.end.help"), () => visit.send({ type: "end" }));
  // One that was ended early goes on with its next round.
  const longer = (status === "over" ? rounds.length : planned) + 1;
  const lengthen = () =>
    askFirst(t("tournament.add"), t("tournament.add.help", { count: longer }), () =>
      visit.send({ type: "add_round", rounds: longer }),
    );
  return h(
    "section",
    { class: "panel stack tournament" },
    h("h2", {}, t("tournament")),
    h("p", { class: "lead", role: "status" }, statusLine(catalogue, tournament)),
    status !== "over" && ratedNote(tournament),
    status === "over" ? podium(page, tournament) : nextSteps(visit, page, tournament),
    status === "playing" && roundTables(page, tournament, voidButton),
    standings.length > 0 && standingsTable(page, standings, tournament),
    h("p", { class: "fine" }, t("tournament.ties")),
    h(
      "div",
      { class: "choices" },
      h("a", { class: "button", href: `#club=${visit.id}&tv` }, t("tournament.screen")),
      button(t("tournament.tv"), screen),
      rounds.length > 0 &&
        button(t("club.csv"), () => exportStandings(`${game}-tournament.csv`, standings, tournament)),
      organises && longer <= ROUNDS && button(t("tournament.add"), lengthen),
      status === "over" ? plan : organises && button(t("tournament.end"), end),
    ),
  );
}

/**
 * Returns the organiser's button that starts the next round, and the buttons of each member on this device.
 * @param {ClubVisit} visit
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
function nextSteps(visit, page, tournament) {
  const { present, status, rounds, planned } = tournament;
  const round = rounds.length + 1;
  const start = () => visit.send({ type: "start_round", round });
  const waits = visit.members.some(({ id }) => present.includes(id) && !visit.tableOf(id));
  const rows = visit.members.map((member) =>
    h(
      "div",
      { class: "choices check-in", "data-key": member.id },
      visit.members.length > 1 && memberLabel(page, member.id),
      memberButtons(visit, member, tournament),
    ),
  );
  return [
    waits &&
      round <= planned &&
      h("p", {}, t(rows.length > 1 ? "tournament.wait.several" : "tournament.wait")),
    visit.you?.organiser &&
      status === "waiting" &&
      button(t("tournament.start", { round }), start, { class: "primary big", disabled: present.length < 2 }),
    ...rows,
  ];
}

/**
 * Returns the buttons that lead to a member's table, and check them in or out.
 * @param {ClubVisit} visit
 * @param {import("../../components/club-visit.js").OwnMember} member
 * @param {TournamentInfo} tournament
 */
function memberButtons(visit, { id, player }, { present, rounds, planned, rated }) {
  const [isIn, table] = [present.includes(id), visit.tableOf(id)];
  const toggle = () => visit.send({ type: "check_in", member: id, present: !isIn }, player);
  const consequence = t(rated ? "tournament.check_out.rated" : "tournament.check_out.help");
  const leave = () => askFirst(t("tournament.check_out"), consequence, toggle);
  return [
    isIn && table && button(t("club.your_table"), () => visit.goTo(table.id), { class: "go big" }),
    (table || rounds.length < planned) &&
      (isIn
        ? button(t("tournament.check_out"), leave)
        : button(t("tournament.check_in"), toggle, { class: "go big" })),
  ];
}

/**
 * Opens the dialog in which an organiser chooses the game, its rules and the number of rounds.
 * @param {Catalogue} catalogue
 * @param {ClubVisit} visit
 */
function planDialog(catalogue, visit) {
  const [first] = catalogue.games;
  let plan = {
    game: first,
    options: lastOptions(first),
    timer: /** @type {number | null} */ (null),
    rated: false,
    rounds: USUAL_ROUNDS,
    size: USUAL_SIZE,
  };
  /** @param {Partial<typeof plan>} changes */
  const change = (changes) => {
    plan = { ...plan, ...changes };
    updateDialog("plan", t("tournament.plan"), content);
  };
  /** @param {GameInfo} game */
  const choice = (game) =>
    button(
      game.words.title,
      () =>
        change({ game, options: lastOptions(game), size: Math.min(plan.size, ...game.players.slice(-1)) }),
      {
        "aria-pressed": game === plan.game,
      },
    );
  /** @type {(label: string, name: "rounds" | "size", numbers: number[]) => Node} */
  const field = (label, name, numbers) => {
    const choices = numbers.map((number) => [String(number), String(number)]);
    return h(
      "label",
      { class: "field" },
      label,
      select(choices, String(plan[name]), (value) => change({ [name]: Number(value) })),
    );
  };
  async function submit() {
    const { game, timer, rated, rounds, size } = plan;
    const options = optionsFor(game, size, plan.options);
    if (await visit.send({ type: "plan", game: game.name, options, timer, rated, rounds, table_size: size }))
      closeDialog();
  }
  const content = () => [
    h("div", { class: "segments" }, catalogue.games.map(choice)),
    h(
      "div",
      {},
      field(
        t("tournament.rounds"),
        "rounds",
        Array.from({ length: ROUNDS }, (_, index) => index + 1),
      ),
      field(t("tournament.size"), "size", plan.game.players),
    ),
    ratedField({ ...plan, seats: [], hints: false }, ({ rated }) => change({ rated })),
    ruleFields(
      plan.game,
      { ...plan, seats: [], hints: false },
      ({ options, timer }) => change({ options, timer }),
      plan.size,
    ),
    button(t("tournament.open"), submit, { class: "primary big pinned" }),
  ];
  openDialog(t("tournament.plan"), ...content()).dataset.name = "plan";
}
