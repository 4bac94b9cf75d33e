// Draws My games: a player's achievements, totals, ratings and finished games.

import { bar } from "../../components/bar.js";
import { errorPage } from "../../components/error-page.js";
import { notice } from "../../components/notices.js";
import { invitationCards } from "../../components/people/invitations.js";
import { avatarButton } from "../../components/players/avatar-picker.js";
import { faceTile, faceTiles, hasNamesake } from "../../components/players/faces.js";
import { returningButton } from "../../components/players/who.js";
import { signedChange } from "../../components/results/ratings.js";
import { resultItem } from "../../components/results/results.js";
import { faceOf } from "../../components/seats.js";
import { journeyLinks } from "../../components/voyage/links.js";
import { button, filePicker, h, icon } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { hostCan } from "../../net/api.js";
import { isSame } from "../../storage/players.js";
import { peoplePanel } from "./people.js";
import { achievementsView, gamePanel } from "./totals.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { Dispatch } from "../../dom/program.js" */
/** @import { Catalogue, OwnResult } from "../../net/protocol.js" */
/** @import { Event, Shown, State } from "./state.js" */

/** @type {(catalogue: Catalogue, state: State, dispatch: Dispatch<Event>) => Child} */
export function careerView(catalogue, state, dispatch) {
  switch (state.stage) {
    case "failed":
      return errorPage(state.problem, () => dispatch({ type: "reload" }));
    case "loading":
      return [bar(t("record")), h("p", { class: "page", role: "status" }, t("record.loading"))];
    case "nobody": {
      const panel = h(
        "div",
        { class: "panel stack" },
        h("p", {}, t("record.nobody")),
        addButton(dispatch),
        returningButton(),
        backupButton(dispatch),
      );
      return [bar(t("record")), h("main", { class: "page stack" }, panel)];
    }
    case "career":
      return [bar(t("record")), careerPage(catalogue, state, dispatch)];
  }
}

/** @param {Dispatch<Event>} dispatch */
const addButton = (dispatch) => button(t("player.add"), () => dispatch({ type: "add_player" }));

/**
 * Returns the button that opens a backup. The static site has it on its home page instead.
 * @param {Dispatch<Event>} dispatch
 */
const backupButton = (dispatch) =>
  hostCan("link devices") &&
  filePicker(t("backup.open"), async (file) => dispatch({ type: "open_backup", file }));

/** @type {(catalogue: Catalogue, state: Shown, dispatch: Dispatch<Event>) => Node} */
function careerPage(catalogue, state, dispatch) {
  const filters = [null, ...catalogue.games].map((info) => {
    const game = info?.name ?? null;
    return button(info?.words.title ?? t("record.all"), () => dispatch({ type: "filter", game }), {
      "aria-pressed": game === state.game,
    });
  });
  const games = catalogue.games.map((game) => gamePanel(game, state.profile));
  // A player's private link opens this screen, perhaps in the middle of a club's evening.
  const clubs = state.profile.clubs.map(({ id, name }) =>
    h("a", { class: "button", href: `#club=${id}`, "data-key": id }, icon("club"), h("bdi", {}, name)),
  );
  const items = state.results.map((result) => resultItem(catalogue, result, badgeOf(result)));
  return h(
    "main",
    { class: "page wide stack record" },
    !hostCan("keep records") && h("p", { class: "panel", role: "status" }, t("record.cut_off")),
    playerPanels(catalogue, state, dispatch),
    clubs.length > 0 && h("div", { class: "you" }, clubs),
    state.people &&
      invitationCards(catalogue, [state.profile], (answer) => dispatch({ type: "answer", answer })),
    journeyLinks(catalogue, state.player),
    h("div", { class: "games" }, games),
    h("p", { class: "fine" }, t("total.help")),
    state.people && peoplePanel(catalogue, state.player.key, state.people, dispatch),
    h("h2", {}, t("home.finished")),
    h("div", { class: "segments filters" }, filters),
    items.length > 0 ? h("ul", { class: "tiles plain" }, items) : h("p", {}, t("record.none")),
    state.more
      ? button(t("record.more"), () => dispatch({ type: "more" }))
      : h("p", { class: "fine" }, t("record.nameless")),
    h(
      "div",
      { class: "panel choices minor" },
      addButton(dispatch),
      button(t("player.manage"), () => dispatch({ type: "manage", player: state.player })),
      backupButton(dispatch),
    ),
  );
}

/**
 * Returns the device's players to choose from, a question if two may be one person, and the player's own panel.
 * @param {Catalogue} catalogue
 * @param {Shown} state
 * @param {Dispatch<Event>} dispatch
 */
function playerPanels(catalogue, { player, profile, everyone, doubles: pair }, dispatch) {
  // The faces keep their places when another is chosen.
  const sorted = [...everyone].sort((a, b) => a.name.localeCompare(b.name) || a.key.localeCompare(b.key));
  const tiles = sorted.map((each) =>
    faceTile(
      each,
      () => dispatch({ type: "choose", player: each }),
      { "aria-pressed": isSame(each, player) },
      hasNamesake(each, everyone),
    ),
  );
  const question =
    pair &&
    notice(
      t("merge.doubles", { name: pair[0].name, twin: pair[1].name }),
      button(t("merge.same"), () => dispatch({ type: "same", pair }), { class: "primary" }),
      button(t("merge.different"), () => dispatch({ type: "different", pair })),
    );
  const own = h(
    "section",
    { class: "panel player" },
    avatarButton(faceOf({ ...player, person: true }), (avatar) =>
      dispatch({ type: "avatar", player, avatar }),
    ),
    h("h2", {}, h("bdi", {}, player.name)),
    achievementsView(catalogue, profile),
  );
  return [everyone.length > 1 && faceTiles(tiles), question, own];
}

/** @param {OwnResult} result */
function badgeOf({ stopped, excused, practice, offline, seats, first_rated, before, after }) {
  if (stopped) return t("record.stopped");
  if (excused) return t("club.uncounted");
  if (practice) return t("record.practice");
  // It says why the game is missing from a score against a person. Games against bots begin offline anyway.
  if (offline && seats.filter(({ bot }) => !bot).length > 1) return t("record.offline");
  if (first_rated && after) return t("record.first", after);
  return before && after ? signedChange(before, after) : t("record.unrated");
}
