// Lists a club's earlier tournaments, and shows how each ended.

import { openDialog, toastError } from "../../components/overlays.js";
import { dateText, titleOf } from "../../components/results.js";
import { button, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { exportStandings, standingsTable } from "./standings.js";
import { podium } from "./tv.js";

/** @import { Catalogue, ClubPage, PastTournament } from "../../net/protocol.js" */
/** @import { ClubVisit } from "../../components/club-visit.js" */

/**
 * @param {Catalogue} catalogue
 * @param {ClubVisit} visit
 * @param {ClubPage} page
 */
export function pastTournaments(catalogue, visit, { past_tournaments }) {
  /** @param {PastTournament} tournament */
  const row = ({ number, game, at, winners }) => {
    const title = [titleOf(catalogue, game), at !== null && dateText(at)].filter(Boolean).join(" · ");
    const open = () => visit.fetch(number).then((page) => showTournament(title, page), toastError);
    const won = winners.length > 0 && h("small", {}, t("tournament.won", { names: winners }));
    return h(
      "li",
      { "data-key": number },
      h("div", {}, h("b", {}, title), won),
      button(t("club.standings"), open),
    );
  };
  return (
    past_tournaments.length > 0 &&
    h(
      "section",
      { class: "panel past-tournaments" },
      h("h2", {}, t("tournament.past")),
      h("ul", { class: "rows" }, past_tournaments.map(row)),
    )
  );
}

/**
 * @param {string} title
 * @param {ClubPage} page  with that tournament in place of the latest
 */
function showTournament(title, page) {
  const { tournament } = page;
  if (!tournament) return;
  const { game, standings } = tournament;
  openDialog(
    title,
    podium(page, tournament),
    standingsTable(page, standings, tournament),
    button(t("club.csv"), () => exportStandings(`${game}-tournament.csv`, standings, tournament)),
  );
}
