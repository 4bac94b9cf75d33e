// Draws a tournament's tables, standings and podium, also as one screen for the whole room.

import { isWithoutSeat } from "../../components/players/club-visit.js";
import { h } from "../../dom/elements.js";
import { BOT_NAMES, STAND_IN } from "../../generated/constants.js";
import { DAY_MS } from "../../i18n/time.js";
import { t } from "../../i18n/translate.js";
import { titleOf } from "../../net/catalogue.js";
import { botLabel, memberLabel } from "./members.js";
import { pointsText, standingsTable } from "./standings.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { Catalogue, ClubPage, RoundTable, Standing, TournamentInfo } from "../../net/protocol.js" */

const FEW = 3; // who can share a place and still be shown large

/**
 * @param {Catalogue} catalogue
 * @param {TournamentInfo} tournament
 */
export function statusLine(catalogue, { game, status, rounds, planned, present, standings }) {
  const values = { game: titleOf(catalogue, game), planned, number: present.length };
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name);
  if (status === "over")
    return t("tournament.over", { ...values, names: winners.length > 0 ? winners : null });
  if (status === "playing") return t("tournament.playing", { ...values, round: rounds.length });
  return t("tournament.waiting", { ...values, round: rounds.length + 1 });
}

/**
 * Returns the member for whose move a table waits, if they have gone. With days for a turn, nobody is missed.
 * @param {ClubPage} page
 * @param {RoundTable} table
 */
export function missedAt(page, { id, members }) {
  const live = page.tables.find((table) => table.id === id);
  const seat = live?.to_move ?? null;
  const { timer, rated } = page.tournament ?? {};
  if (seat === null || live?.bots[seat] || (timer ?? 0) * 1000 >= DAY_MS) return undefined;
  // Elsewhere, a bot or the timer moves for a restored member.
  const needsSeat = rated && !timer;
  return page.members.find(
    (each) => each.id === members[seat] && (!each.here || (needsSeat && each.without_seat)),
  );
}

/**
 * Returns the sentence that says how a tournament can go on without someone who is not here, if it must.
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
export function howToGoOn(page, { status, rounds, rated }) {
  if (status === "waiting") return page.unattended && t("tournament.unattended");
  const isStalled = status === "playing" && rounds.at(-1)?.some((table) => missedAt(page, table));
  return isStalled && t(rated ? "tournament.stalled.rated" : "tournament.stalled");
}

/**
 * Draws the latest round's tables, with the scores while they play, and the points once they are over.
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 * @param {(table: RoundTable) => Child} [control]  adds buttons to a table that is still playing
 */
export function roundTables(page, { rounds, present }, control) {
  const tables = (rounds.at(-1) ?? []).map((table, index) => {
    const { id, members, points, void: isVoid } = table;
    const live = page.tables.find((each) => each.id === id);
    const missed = missedAt(page, table);
    const seats = members.map((member, seat) =>
      h(
        "li",
        {},
        member ? memberLabel(page, member) : botLabel(live?.names[seat] ?? BOT_NAMES[STAND_IN][seat]),
        !isVoid && h("b", {}, points ? member && `+${pointsText(points[seat])}` : (live?.scores[seat] ?? 0)),
      ),
    );
    const state = isVoid ? t("club.voided") : points && t("tournament.done");
    const isOwn = members.some(
      (member) => member && member === page.you && present.includes(member) && !isWithoutSeat(page, member),
    );
    const watch = !isOwn && h("a", { class: "button", href: `#t=${id}` }, t("club.watch"));
    return h(
      "li",
      { class: ["round-table", state && "done"], "data-key": id },
      h("h3", {}, `${t("standings.table")} ${index + 1}`, state && h("span", { class: "badge" }, state)),
      h("ul", { class: "plain" }, seats),
      missed && h("p", { class: "missed" }, t("tournament.missed", { name: missed.name })),
      control && !state && h("div", { class: "choices minor" }, watch, control(table)),
    );
  });
  return h("ul", { class: "round-tables plain" }, tables);
}

/**
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
export function podium(page, { standings }) {
  const steps = placed(standings).map((line) => step(line, memberLabel(page, line.member)));
  return h("ol", { class: "winners plain" }, steps);
}

/** @param {Standing[]} standings */
const placed = (standings) =>
  standings.filter(({ rank, games, points }) => rank <= 3 && games > 0 && (points > 0 || rank > 1));

/**
 * @param {Standing} line
 * @param {Child} who
 */
function step({ rank, points }, who) {
  return h(
    "li",
    { class: `placed-player rank-${rank}` },
    who,
    h(
      "span",
      { class: "pedestal" },
      h("b", { class: "rank" }, rank),
      t("tournament.points", { value: pointsText(points) }),
    ),
  );
}

/**
 * Draws a podium on which those who share a place share a step, as half of a large club can tie.
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
function sharedPodium(page, { standings }) {
  const places = [1, 2, 3].map((rank) => placed(standings).filter((line) => line.rank === rank));
  const steps = places.map((lines) => {
    const labels = lines.map(({ member }) => memberLabel(page, member));
    return (
      lines[0] && step(lines[0], h("div", { class: ["on-step", lines.length > FEW && "crowd"] }, labels))
    );
  });
  return h(
    "ol",
    { class: ["winners plain", places.some((lines) => lines.length > FEW) && "crowded"] },
    steps,
  );
}

/**
 * Returns the parts of the screen for a TV. tv-fit.js finds the layout in which nothing scrolls.
 * @param {Catalogue} catalogue
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 * @param {import("./tv-fit.js").Layout | null} layout
 */
export function tournamentScreen(catalogue, page, tournament, layout) {
  const { standings, status, rounds } = tournament;
  const inColumns = (/** @type {number} */ columns) => {
    const rows = Math.ceil(standings.length / columns);
    return Array.from({ length: Math.ceil(standings.length / rows) }, (_, column) =>
      standingsTable(page, standings.slice(column * rows, (column + 1) * rows), tournament),
    );
  };
  const size = layout?.size;
  const style = layout && {
    "--columns": layout.hall,
    ...(size && { width: `${size.width}px`, height: `${size.height}px`, transform: `scale(${size.scale})` }),
  };
  // The podium names a crowd of winners, and a sentence that did so too would fill the screen.
  const isCrowd = placed(standings).filter(({ rank }) => rank === 1).length > FEW;
  const advice = howToGoOn(page, tournament);
  const hall = status === "over" ? sharedPodium(page, tournament) : roundTables(page, tournament);
  return [
    h(
      "p",
      { class: "lead", role: "status" },
      statusLine(catalogue, isCrowd ? { ...tournament, standings: [] } : tournament),
      advice && h("small", {}, advice),
    ),
    h(
      "div",
      { class: "tv-stage" },
      h(
        "div",
        { class: "tv-board", style },
        rounds.length > 0 && h("div", { class: "hall" }, hall),
        standings.length > 0 && h("div", { class: "leaders panel" }, inColumns(layout?.leaders ?? 1)),
      ),
    ),
  ];
}
