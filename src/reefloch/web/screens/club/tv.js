// Draws a tournament's tables, standings and podium, also as one screen for the whole room.

import { titleOf } from "../../components/results.js";
import { botName } from "../../components/seats.js";
import { h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { memberLabel } from "./members.js";
import { pointsText, standingsTable } from "./standings.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { Catalogue, ClubPage, TournamentInfo } from "../../net/protocol.js" */

const MOST_ZOOM = 1.3;
const ROWS = 13; // of standings that fit a screen at full size

/**
 * @param {Catalogue} catalogue
 * @param {TournamentInfo} tournament
 */
export function statusLine(catalogue, { game, status, rounds, planned, present, standings }) {
  const values = { game: titleOf(catalogue, game), planned, number: present.length };
  const winners = standings.filter(({ rank, games }) => rank === 1 && games > 0).map(({ name }) => name);
  if (status === "over")
    return t("tournament.over", { ...values, names: winners.length > 0 ? winners : null });
  if (status === "playing") return t("tournament.playing", { ...values, round: rounds.length });
  return t("tournament.waiting", { ...values, round: rounds.length + 1 });
}

/**
 * Draws the latest round's tables, with the scores while they play, and the points once they are over.
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 * @param {(table: string) => Child} [control]  adds a button to a table that is still playing
 */
export function roundTables(page, { rounds, present }, control) {
  const tables = (rounds.at(-1) ?? []).map(({ id, members, points, void: isVoid }, index) => {
    const live = page.tables.find((table) => table.id === id);
    const seats = members.map((member, seat) =>
      h(
        "li",
        {},
        member
          ? memberLabel(page, member)
          : h("span", { class: "who" }, botName(live?.names[seat] ?? t("seat.bot.short"))),
        !isVoid && h("b", {}, points ? member && `+${pointsText(points[seat])}` : (live?.scores[seat] ?? 0)),
      ),
    );
    const state = isVoid ? t("club.voided") : points && t("tournament.done");
    const isOwn = members.some((member) => member && member === page.you && present.includes(member));
    const watch = !isOwn && h("a", { class: "button", href: `#t=${id}` }, t("club.watch"));
    return h(
      "li",
      { class: ["round-table", state && "done"], "data-key": id },
      h("h3", {}, `${t("standings.table")} ${index + 1}`, state && h("span", { class: "badge" }, state)),
      h("ul", { class: "plain" }, seats),
      control && !state && h("div", { class: "choices" }, watch, control(id)),
    );
  });
  return h("ul", { class: "round-tables plain" }, tables);
}

/**
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
export function podium(page, { standings }) {
  const best = standings.filter(({ rank, games }) => rank <= 3 && games > 0);
  const steps = best.map(({ rank, member, points }) =>
    h(
      "li",
      { class: `placed-player rank-${rank}` },
      memberLabel(page, member),
      h(
        "span",
        { class: "pedestal" },
        h("b", { class: "rank" }, rank),
        t("tournament.points", { value: pointsText(points) }),
      ),
    ),
  );
  return h("ol", { class: "winners plain" }, steps);
}

/**
 * Returns the parts of the screen for a TV. With many players its text shrinks, so that nothing scrolls.
 * @param {Catalogue} catalogue
 * @param {ClubPage} page
 * @param {TournamentInfo} tournament
 */
export function tournamentScreen(catalogue, page, tournament) {
  const { standings, status } = tournament;
  const columns = Math.ceil(Math.sqrt(standings.length / (1.25 * ROWS)));
  const rows = Math.ceil(standings.length / columns);
  const parts = Array.from({ length: columns }, (_, column) =>
    standings.slice(column * rows, (column + 1) * rows),
  );
  const style = { "--zoom": Math.min(MOST_ZOOM, ROWS / (rows || 1), MOST_ZOOM / (columns || 1) ** 1.3) };
  return [
    h("p", { class: "lead", role: "status" }, statusLine(catalogue, tournament)),
    h(
      "div",
      { class: "hall", style },
      status === "over" ? podium(page, tournament) : roundTables(page, tournament),
    ),
    standings.length > 0 &&
      h(
        "div",
        { class: "panel leaders", style },
        parts.map((part) => standingsTable(page, part, tournament)),
      ),
  ];
}
