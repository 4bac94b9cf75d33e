// Lets the host change a waiting table's game, seats and rules.

import { ratedField, resized, ruleFields, seatFields } from "../../../components/setup-form.js";
import { button, h } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { waitingFor } from "../../../net/outbox.js";
import { CANCELLED } from "../../../net/table-connection.js";
import { lastOptions, optionsFor } from "../../../storage/setups.js";
import { faceButton, removeButton, renameButton } from "../room/actions.js";
import { guestRows, seatHeading } from "../room/people.js";

/** @import { SeatPlan, Setup } from "../../../storage/setups.js" */
/** @import { GameInfo } from "../../../net/protocol.js" */
/** @import { TableContext } from "../room/context.js" */

/** @typedef {Setup & {game: GameInfo}} Arrangement */

/** Shows each change at once, and sends the changes one after another, so that none undoes an earlier one. */
export class HostForm {
  /** What the host has chosen, until the table has it. */
  #wanted = /** @type {Arrangement | null} */ (null);
  /** Resolves once every change has been answered, with whether the table accepted them. */
  #sending = Promise.resolve(true);

  /**
   * @param {TableContext} context
   * @param {() => void} redraw
   */
  constructor(context, redraw) {
    this.context = context;
    this.redraw = redraw;
  }

  draw() {
    const { catalogue, table } = this.context;
    const shown = this.#wanted ?? this.#stored();
    const change = (/** @type {Setup} */ setup) => {
      // Another number of players may allow options that the table could not have so far.
      const opened = setup.seats.length === shown.seats.length ? {} : lastOptions(shown.game);
      this.#change({ ...shown, ...setup, options: { ...opened, ...setup.options } });
    };
    return [
      this.#gameField(shown),
      seatFields(shown.game, catalogue.levels, shown, change, (_, seat) => this.#personRow(shown, seat)),
      table.guests.length > 0 &&
        h("div", { class: "panel" }, h("ul", { class: "rows people" }, guestRows(this.context))),
      ratedField(shown, change),
      ruleFields(shown.game, shown, change),
    ];
  }

  /** @returns {Arrangement} */
  #stored() {
    const { table, game } = this.context;
    const seats = table.seats.map(({ person, name, bot }, seat) =>
      person ? { person: seat, name: name ?? "" } : bot ? { bot } : {},
    );
    return {
      game,
      seats,
      options: table.options,
      timer: table.timer,
      hints: table.hints,
      rated: table.rated,
    };
  }

  /** @param {Arrangement} shown */
  #gameField(shown) {
    const people = shown.seats.filter((plan) => plan.name).length;
    const choices = this.context.catalogue.games.map((game) => {
      const most = Math.max(...game.players);
      const chosen = game.name === shown.game.name;
      const count = Math.max(game.players[0], Math.min(most, shown.seats.length));
      const choose = () =>
        chosen ||
        this.#change({ ...shown, game, seats: resized(shown.seats, count), options: lastOptions(game) });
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
   * @param {Arrangement} shown
   * @param {number} place  their seat in `shown`
   */
  #personRow(shown, place) {
    const { context } = this;
    const { seats, yours, deputy, host_name } = context.table;
    const name = shown.seats[place].name ?? "";
    const seat = seats.findIndex((each) => each.person && each.name === name);
    if (seat < 0) return null; // they have just left
    const above = (place + shown.seats.length - 1) % shown.seats.length;
    /** @param {Record<number, SeatPlan>} plans */
    const reseat = (plans) => this.#change({ ...shown, seats: Object.assign([...shown.seats], plans) });
    const label = (/** @type {string} */ key) => ({
      "aria-label": t(key, { name }),
      "data-key": `${key} ${name}`,
    });
    const own = yours.includes(seat);
    const mayFree = own || (deputy && seats[seat].presence === "away" && name !== host_name);
    const buttons = [
      own && faceButton(context, seat),
      own && renameButton(context, seat, "✎", label("setup.rename")),
      button(
        "↑",
        () => reseat({ [place]: shown.seats[above], [above]: shown.seats[place] }),
        label("setup.move_up"),
      ),
      mayFree
        ? button("✕", () => reseat({ [place]: {} }), label("setup.remove"))
        : removeButton(context, name, "✕", label("setup.remove")),
    ];
    return [seatHeading(context, seat, place), h("div", { class: "extras" }, buttons)];
  }

  /** @param {Arrangement} wanted */
  #change(wanted) {
    const busy = this.#wanted !== null;
    this.#wanted = wanted;
    this.redraw();
    const { connection } = this.context;
    if (!busy) this.#sending = this.#send();
    else if (!connection.connected) {
      // The outbox must hold the latest plan, in case the page is closed.
      const older = waitingFor(connection.table).find(({ request }) => request.type === "arrange");
      if (older) connection.cancel(older.request.id);
    }
  }

  /** Starts the game, unless a change that is still on its way is refused. */
  async start() {
    const { context } = this;
    if (!this.#wanted || !context.connection.connected || (await this.#sending))
      await context.send({ type: "start" });
  }

  /** Sends what is wanted until the table has it or refuses, and returns whether it has it. */
  async #send() {
    const { context } = this;
    let { after } = context.table;
    let refusal = null;
    for (let sent = null; this.#wanted && this.#wanted !== sent; ) {
      sent = this.#wanted;
      const { game, timer, rated } = sent;
      const hints = sent.hints && !rated;
      const options = optionsFor(game, sent.seats.length, sent.options);
      const names = context.table.seats.map(({ person, name }) => person && name);
      const seats = sent.seats.map(({ name, bot }) =>
        name && names.includes(name) ? { person: names.indexOf(name) } : { bot },
      );
      refusal = await context.send({
        type: "arrange",
        after,
        game: game.name,
        seats,
        options,
        timer,
        hints,
        rated,
      });
      if (refusal && refusal !== CANCELLED) break;
      // If people have come or gone meanwhile, `after` stays behind, and the table refuses the next plan.
      if (namesIn(sent) === namesIn(this.#stored())) ({ after } = context.table);
    }
    this.#wanted = null;
    this.redraw();
    return !refusal;
  }
}

/** @param {Setup} setup */
function namesIn({ seats }) {
  return JSON.stringify(seats.map(({ name }) => name));
}
