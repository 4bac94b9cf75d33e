// Draws the form in which the host changes a waiting table's game, seats and rules.

import { helpingFields } from "../../../components/setup/helping-form.js";
import { rulesFields } from "../../../components/setup/rules-form.js";
import { freeSeat, resized, seatFields, tableFields } from "../../../components/setup/setup-form.js";
import { button, h, keyed } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { lastOptions, ownRules } from "../../../storage/setups.js";
import { faceButton, removeButton, renameButton } from "../room/actions.js";
import { guestRows, seatHeading } from "../room/people.js";
import { shownArrangement } from "./reducer.js";

/** @import { SeatPlan, Setup } from "../../../storage/setups.js" */
/** @import { TableContext } from "../room/context.js" */
/** @import { Arrangement } from "../types.js" */

/**
 * Hands over a change. No button waits for it, as the next can follow at once.
 * @param {TableContext} context
 * @param {Arrangement} wanted
 */
const arrange = (context, wanted) => void context.dispatch({ type: "arrange", wanted });

/**
 * @param {TableContext} context
 * @param {Setup} setup
 */
function changeSetup(context, setup) {
  const shown = shownArrangement(context.state);
  // Another number of players may allow options that the table could not have so far.
  const opened = setup.seats.length === shown.seats.length ? {} : lastOptions(shown.game);
  arrange(context, { ...shown, ...setup, options: { ...opened, ...setup.options } });
}

/**
 * Returns the button that adds an open seat, if the game can take another player.
 * @param {TableContext} context
 */
export function addSeatButton(context) {
  const shown = shownArrangement(context.state);
  const seats = [...shown.seats, {}];
  const add = () => changeSetup(context, { ...shown, seats });
  return shown.game.players.includes(seats.length) && button(t("lobby.add_seat"), add, { class: "go big" });
}

/**
 * @param {TableContext} context
 * @param {(() => unknown) | false} addPlayer  seats another person at this device
 */
export function hostForm(context, addPlayer) {
  const { state, table } = context;
  const shown = shownArrangement(state);
  const change = (/** @type {Setup} */ setup) => changeSetup(context, setup);
  const { game, seats, options } = shown;
  const holders = seats.map(({ name }, place) => {
    const seat = table.seats.findIndex((each) => each.person && each.name === name);
    return seat < 0 ? freeSeat(seats, place) : { name: context.nameOf(seat), face: context.face(seat) };
  });
  const helping = { holders, usual: table.usual_head_start ?? null, inClub: table.club !== null };
  return [
    gameField(context, shown),
    seatFields(
      game,
      state.catalogue.levels,
      shown,
      change,
      (_, seat) => personRow(context, shown, seat),
      addPlayer,
      table,
    ),
    table.guests.length > 0 &&
      h("div", { class: "panel" }, h("ul", { class: "rows people" }, guestRows(context))),
    rulesFields(game, seats.length, options, ownRules(game), (options) => change({ ...shown, options })),
    helpingFields(game, shown, helping, change),
    tableFields(game, shown, change, table),
  ];
}

/**
 * @param {TableContext} context
 * @param {Arrangement} shown
 */
function gameField(context, shown) {
  const people = shown.seats.filter((plan) => plan.name).length;
  const choices = context.state.catalogue.games.map((game) => {
    const most = Math.max(...game.players);
    const chosen = game.name === shown.game.name;
    const count = Math.max(game.players[0], Math.min(most, shown.seats.length));
    // One game's points mean nothing in another.
    const seats = resized(shown.seats, count).map((plan) =>
      plan.hand ? { ...plan, hand: { head_start: null } } : plan,
    );
    const choose = () => chosen || arrange(context, { ...shown, game, seats, options: lastOptions(game) });
    return button(game.words.title, choose, { "aria-pressed": chosen, disabled: people > most });
  });
  return h(
    "fieldset",
    { class: "game-choice" },
    h("legend", {}, t("setup.game")),
    h("div", { class: "segments" }, choices),
  );
}

/**
 * Returns a person's name, with the buttons that move them up, rename them and remove them.
 * @param {TableContext} context
 * @param {Arrangement} shown
 * @param {number} place  their seat in `shown`
 */
function personRow(context, shown, place) {
  const { seats, yours, deputy, host_name } = context.table;
  const name = shown.seats[place].name ?? "";
  const seat = seats.findIndex((each) => each.person && each.name === name);
  if (seat < 0) return null; // they have just left
  const above = (place + shown.seats.length - 1) % shown.seats.length;
  /** @param {Record<number, SeatPlan>} plans */
  const reseat = (plans) => arrange(context, { ...shown, seats: Object.assign([...shown.seats], plans) });
  const label = (/** @type {string} */ key) => ({
    "aria-label": t(key, { name }),
    "data-key": `${key} ${name}`,
  });
  const moveUp = () => {
    reseat({ [place]: shown.seats[above], [above]: shown.seats[place] });
    keyed(document.body, label("setup.move_up")["data-key"])?.focus(); // the button is now in another row
  };
  const own = yours.includes(seat);
  const mayFree = own || (deputy && seats[seat].presence === "away" && name !== host_name);
  const buttons = [
    own && faceButton(context, seat),
    own && renameButton(context, seat, "✎", { ...label("setup.rename"), "data-key": "rename" }),
    button("↑", moveUp, label("setup.move_up")),
    mayFree
      ? button("✕", () => reseat({ [place]: {} }), label("setup.remove"))
      : removeButton(context, name, "✕", label("setup.remove")),
  ];
  return [seatHeading(context, seat, place), h("div", { class: "extras" }, buttons)];
}
