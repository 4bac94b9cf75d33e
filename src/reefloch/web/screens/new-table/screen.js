// Shows the form that creates a table.

import { bar } from "../../components/bar.js";
import { toastError } from "../../components/overlays.js";
import { askWho, knownPlayer, playerFor, playingAs } from "../../components/players/who.js";
import { seatLabel } from "../../components/seats.js";
import { ratedField, ruleFields, seatFields } from "../../components/setup-form.js";
import { form, h, picture } from "../../dom/elements.js";
import { replaceScreen } from "../../dom/navigation.js";
import { startProgram } from "../../dom/program.js";
import { t } from "../../i18n/translate.js";
import { createTable, tablesAreLocal } from "../../net/api.js";
import { createAndSit, createInClub } from "../../net/tables.js";
import { membersOf } from "../../storage/players.js";
import { lastSetup, menuLevels, optionsFor, rememberSetup } from "../../storage/setups.js";
import { followInvitation, invitationForm } from "./invitation-form.js";

/** @import { Dispatch, Step } from "../../dom/program.js" */
/** @import { Catalogue, GameInfo, NewTable } from "../../net/protocol.js" */
/** @import { Player } from "../../storage/players.js" */
/** @import { Setup } from "../../storage/setups.js" */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {string[]} levels
 * @property {string | undefined} club  whose page is to list the table
 * @property {boolean} takesInvitation  whether to offer a friend's table, as nobody can join one here
 * @property {Setup} setup
 * @property {Player | null} chosen  in this form
 * @property {Player | null} player  who is going to play, if that is known
 *
 * @typedef {{type: "setup", setup: Setup} | {type: "player", chosen: Player | null, player: Player | null}
 *   | {type: "ask_who"} | {type: "submit"} | {type: "follow", text: string}} Event
 * @typedef {{type: "remember", setup: Setup} | {type: "ask_who", chosen: Player | null}
 *   | {type: "create", chosen: Player | null, table: Omit<NewTable, "key">} | {type: "follow", text: string}} Effect
 */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {GameInfo} game
 * @param {Map<string, string>} fragment  may ask for open seats (`friends`), bots of a `level`, or a `club`'s table
 * @returns {() => void} a function to call on leaving the screen
 */
export function showNewTable(root, { levels }, game, fragment) {
  const [withFriends, club] = [fragment.has("friends"), fragment.get("club")];
  const bot = menuLevels(levels).find((level) => level === fragment.get("level"));
  const last = lastSetup(game, levels, withFriends);
  const setup = {
    ...last,
    seats: last.seats.map((plan) => (bot && plan.person === undefined ? { bot } : plan)),
  };
  const question = () => (club ? { among: membersOf(club), closed: true } : {});
  const create = (/** @type {NewTable} */ table) => (club ? createInClub(club, table) : createTable(table));

  /** @type {(effect: Effect, dispatch: Dispatch<Event>, stopped: AbortSignal) => unknown} */
  function run(effect, dispatch, stopped) {
    const showPlayer = (/** @type {Player | null} */ chosen) =>
      dispatch({ type: "player", chosen, player: knownPlayer(chosen, question()) });
    switch (effect.type) {
      case "remember":
        return rememberSetup(game, withFriends, effect.setup);
      case "ask_who":
        return askWho(question()).then((player) => showPlayer(player ?? effect.chosen));
      case "follow":
        return followInvitation(effect.text);
      case "create":
        return playerFor(effect.chosen, question())
          .then((player) => player && createAndSit(player, (host) => create({ ...effect.table, ...host })))
          .then((id) => id && !stopped.aborted && replaceScreen(`#t=${id}`)) // unless they have gone elsewhere
          .catch((problem) => {
            toastError(problem);
            showPlayer(effect.chosen); // they may be new here, or gone
          });
    }
  }

  const takesInvitation = withFriends && tablesAreLocal();
  const state = {
    game,
    levels,
    club,
    takesInvitation,
    setup,
    chosen: null,
    player: knownPlayer(null, question()),
  };
  return startProgram(root, { first: { state }, reduce, view, run }).stop;
}

/** @param {Setup} setup */
const invites = ({ seats }) => seats.some((plan) => plan.person === undefined && !plan.bot);

/** @type {(state: State, event: Event) => Step<State, Effect>} */
export function reduce(state, event) {
  const { game, setup, chosen } = state;
  switch (event.type) {
    case "setup":
      return { state: { ...state, setup: event.setup }, effects: [{ type: "remember", setup: event.setup }] };
    case "player":
      return { state: { ...state, chosen: event.chosen, player: event.player } };
    case "ask_who":
      return { state, effects: [{ type: "ask_who", chosen }] };
    case "follow":
      return { state, effects: [event] };
    case "submit": {
      const table = {
        game: game.name,
        bots: setup.seats.map((plan) => plan.bot ?? null),
        options: optionsFor(game, setup.seats.length, setup.options),
        timer: setup.timer,
        hints: setup.hints && invites(setup) && !setup.rated,
        rated: setup.rated,
        start_when_full: !invites(setup),
      };
      return { state, effects: [{ type: "create", chosen, table }] };
    }
  }
}

/** @type {(state: State, dispatch: Dispatch<Event>) => Node[]} */
function view({ game, levels, club, takesInvitation, setup, player }, dispatch) {
  const change = (/** @type {Setup} */ changed) => dispatch({ type: "setup", setup: changed });
  const you = () =>
    player
      ? playingAs(player, !club && (() => dispatch({ type: "ask_who" })))
      : seatLabel(0, t("seat.you"), null);
  const fields = [
    seatFields(game, levels, setup, change, you),
    ratedField(setup, change),
    ruleFields(game, setup, change),
  ];
  return [
    bar(game.words.title),
    h(
      "main",
      { class: "page stack" },
      picture(`#${game.name}-cover`, "banner"),
      takesInvitation && invitationForm((text) => dispatch({ type: "follow", text })),
      form(
        () => dispatch({ type: "submit" }),
        { class: "stack" },
        h("div", { class: "stack" }, fields),
        h("button", { class: "primary big" }, t(invites(setup) ? "setup.make" : "setup.start")),
      ),
    ),
  ];
}
