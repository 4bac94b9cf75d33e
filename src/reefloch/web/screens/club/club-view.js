// Shows a club's page.

import { bar } from "../../components/bar.js";
import { joinClub } from "../../components/club-visit.js";
import { shownName } from "../../components/game-text.js";
import { showLink } from "../../components/links.js";
import { notice } from "../../components/notices.js";
import { errorPage, toastError } from "../../components/overlays.js";
import { askFirst } from "../../components/questions.js";
import { resultItem, titleOf } from "../../components/results.js";
import { askWho, playingAs } from "../../components/who.js";
import { button, fill, h, icon } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { errorText, t } from "../../i18n/translate.js";
import { keysFor } from "../../storage/keys.js";
import { isSame, membersOf } from "../../storage/players.js";
import { membersPanel } from "./members.js";
import { pastTournaments } from "./past-tournaments.js";
import { exportStandings, standingsTable } from "./standings.js";
import { tournamentPanel } from "./tournament.js";
import { tournamentScreen } from "./tv.js";

/** @import { Catalogue, ClubPage, ClubResult, Summary } from "../../net/protocol.js" */
/** @import { ClubVisit } from "../../components/club-visit.js" */

/** Draws a club from each poll: its tournament, tables, standings, results and members. */
export class ClubView {
  #allTime = false;

  /**
   * @param {HTMLElement} root
   * @param {Catalogue} catalogue
   * @param {ClubVisit} visit
   * @param {boolean} tv  whether it is for a screen across the room
   * @param {() => Node[]} notices
   */
  constructor(root, catalogue, visit, tv, notices) {
    this.root = root;
    this.catalogue = catalogue;
    this.visit = visit;
    this.tv = tv;
    this.notices = notices;
  }

  open() {
    this.root.className = this.tv ? "room tv club-screen" : "";
    this.visit.watch(this.root, () => this.#draw(), !this.tv);
  }

  /**
   * Shows the club as another of this device's players sees it, who first joins it if need be.
   * @param {ClubPage} page
   */
  async #changeMember({ members, invitation }) {
    const { id } = this.visit;
    const player = await askWho({ taken: members.map(({ avatar }) => avatar) });
    if (!player) return;
    const reopen = () => dispatchEvent(new Event("playerchange"));
    if (membersOf(id).some((each) => isSame(each, player))) return reopen();
    askFirst(t("club.join"), t("club.join.other", player), () =>
      joinClub(id, String(invitation), player).then(reopen, toastError),
    );
  }

  #draw() {
    const { root, catalogue, visit } = this;
    const { page, problem, id } = visit;
    if (visit.isRefused && !visit.player) return fill(root, errorPage({ code: "screen_ended" }));
    // Opening it again finds what is left: another member on this device, or a restore to undo.
    if (visit.isRefused && page) return root.isConnected && dispatchEvent(new Event("playerchange"));
    if (!page) return fill(root, errorPage(problem));
    const invite = () =>
      showLink(t("invite"), t("club.invite.help"), `#club=${id}&invite=${page.invitation}`);
    const tv = page.tournament ? tournamentScreen(catalogue, page, page.tournament) : this.#standings(page);
    const parts = this.tv ? [] : [tournamentPanel(catalogue, visit, page), this.#tables(page)];
    patch(
      root,
      bar(page.name, !this.tv && button([icon("link"), t("invite")], invite)),
      problem && notice(errorText(problem)),
      this.tv
        ? h("main", { class: "evening" }, tv)
        : h(
            "main",
            { class: "page wide stack club" },
            this.notices(),
            visit.player && playingAs({ ...visit.player, ...visit.you }, () => this.#changeMember(page)),
            page.members.length === 1 && button(t("invite"), invite, { class: "go big" }),
            page.tournament && page.tournament.status !== "over" ? parts : parts.reverse(),
            this.#standings(page),
            pastTournaments(catalogue, visit, page),
            membersPanel(visit, page),
            page.results.length > 0 && [
              h("h2", {}, t("club.results")),
              h(
                "ul",
                { class: "tiles plain" },
                page.results.map((result) => this.#result(result)),
              ),
            ],
          ),
    );
  }

  /** @param {ClubPage} page */
  #tables({ tables, tournament }) {
    const { catalogue, visit } = this;
    const own = tables.filter(({ id }) => !tournament?.rounds.at(-1)?.some((table) => table.id === id));
    const starters = catalogue.games.map(({ name, words }) =>
      h(
        "a",
        { class: "button", href: `#new=${name}&friends&club=${visit.id}` },
        t("club.open", { game: words.title }),
      ),
    );
    return h(
      "section",
      { class: "panel stack club-tables" },
      h("h2", {}, t("club.tables")),
      own.length > 0 &&
        h(
          "ul",
          { class: "rows" },
          own.map((table) => this.#table(table)),
        ),
      h("div", { class: "choices" }, starters),
    );
  }

  /** @param {Summary} table */
  #table({ id, game, names, people, status }) {
    const seated = names.flatMap((name, seat) =>
      name === null ? [] : shownName({ name, person: people[seat] }),
    );
    const isOwn = keysFor(id).length > 0;
    const isOpen = status === "waiting" && names.includes(null) && !isOwn;
    const label = isOpen ? t("lobby.sit") : isOwn ? t("club.your_table") : t("club.watch");
    return h(
      "li",
      { "data-key": id },
      h(
        "div",
        {},
        h("b", {}, titleOf(this.catalogue, game)),
        h("small", {}, h("bdi", {}, seated.join(t("list.comma")))),
      ),
      h(
        "a",
        {
          class: ["button", (isOpen || isOwn) && "primary"],
          href: `#t=${id}${isOpen ? `&sit=${this.visit.id}` : ""}`,
        },
        label,
      ),
    );
  }

  /** @param {ClubPage} page */
  #standings(page) {
    const { catalogue, visit } = this;
    const period = (/** @type {boolean} */ allTime) =>
      allTime ? t("club.all_time") : t("club.season", page);
    const periods = [false, true].map((allTime) => {
      const choose = () => {
        this.#allTime = allTime;
        this.#draw();
      };
      return button(period(allTime), choose, { "aria-pressed": allTime === this.#allTime });
    });
    const games = Object.entries(this.#allTime ? page.all_time : page.this_season).filter(
      ([, lines]) => lines.length > 0,
    );
    const tables = games.map(([game, lines]) =>
      h(
        "div",
        { class: "stack", "data-key": game },
        h("h3", {}, titleOf(catalogue, game)),
        standingsTable(page, lines),
        !this.tv && button(t("club.csv"), () => exportStandings(`${game}-standings.csv`, lines)),
      ),
    );
    const season = () =>
      askFirst(t("club.new_season"), t("club.new_season.help"), () =>
        visit.send({ type: "start_season", season: page.season + 1 }),
      );
    return h(
      "section",
      { class: "panel stack club-standings" },
      h("h2", {}, t("club.standings")),
      h("div", { class: "segments" }, periods),
      tables.length > 0 ? h("div", { class: "games" }, tables) : h("p", {}, t("club.no_standings")),
      h("p", { class: "fine" }, t("club.points.help")),
      visit.you?.organiser && !this.tv && tables.length > 0 && button(t("club.new_season"), season),
    );
  }

  /** @param {ClubResult} result */
  #result(result) {
    const { visit } = this;
    const counts = Object.keys(result.points).length > 0 && !result.void;
    const cancel = () =>
      askFirst(t("club.void"), t("club.void.help"), () => visit.send({ type: "void", table: result.table }));
    const badge = !counts && t(result.void ? "club.voided" : "club.uncounted");
    return resultItem(
      this.catalogue,
      result,
      badge,
      counts && visit.you?.organiser && button(t("club.void"), cancel),
    );
  }
}
