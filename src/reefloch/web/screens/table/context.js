// Holds the state that the parts of a table's screen share.

import { toast } from "../../components/overlays.js";
import { GameText } from "../../i18n/game-text.js";
import { errorText, t } from "../../i18n/translate.js";
import { CANCELLED } from "../../net/table-connection.js";
import { addKey, keysFor, newSecret, storeKeys } from "../../storage/keys.js";

/** @import { Ask, Catalogue, GameUpdate, Join, Problem, Sit, TableUpdate } from "../../net/protocol.js" */
/** @import { Fact } from "../../net/shapes.js" */
/** @import { Game } from "../../games/contract.js" */
/** @import { TableConnection, Unsent } from "../../net/table-connection.js" */

/** Holds the latest table update and the connection, and knows which seats this device has. */
export class TableContext extends GameText {
  /** On a shared device, the seat whose secrets are shown. */
  watched = /** @type {number | null} */ (null);
  /** Resolves once every update that has arrived has been handled. */
  handled = Promise.resolve();
  /** Resolves once this device's seats have been claimed for its players. */
  claimed = Promise.resolve();

  /**
   * @param {Catalogue} catalogue
   * @param {Game} game
   * @param {TableConnection} connection
   * @param {TableUpdate} table
   */
  constructor(catalogue, game, connection, table) {
    super(
      game,
      () => this.table.seats,
      () => (this.table.yours.length === 1 ? this.table.yours[0] : null),
    );
    this.catalogue = catalogue;
    this.connection = connection;
    this.table = table;
  }

  /** Whether several people share this device. */
  get shared() {
    return this.table.yours.length > 1;
  }

  /** Whether this device has a seat or hosts the table. */
  get isPlayer() {
    return this.table.yours.length > 0 || this.table.host;
  }

  /** This device's person, if they have a name at the table but no seat. */
  get guest() {
    return this.table.guests.find(({ key_start }) => key_start !== null);
  }

  /** Whether this device's person is known at the table, with a seat or without. */
  get isMember() {
    return this.isPlayer || Boolean(this.guest);
  }

  /** Whether this device may remove people and pass on the host's role, which a deputy may not. */
  get isTrueHost() {
    return this.table.host && !this.table.deputy;
  }

  /** Whether one person plays, with bots alone. */
  get isAlone() {
    return this.table.seats.filter((seat) => seat.person).length === 1;
  }

  /** Whether hints are allowed. Someone who plays alone with bots always has them. */
  get hintsAreOn() {
    return this.table.hints || this.isAlone;
  }

  /**
   * Returns whether someone at this device makes that seat's moves.
   * @param {number | null} seat
   */
  movesFor(seat) {
    return seat !== null && this.table.yours.includes(seat) && !this.table.seats[seat].bot;
  }

  /** Whether the reader ended the game by resigning, which matters more to them than who was ahead. */
  get gaveUp() {
    const reader = this.reader();
    return this.table.ending === "resigned" && reader !== null && this.table.seats[reader].resigned;
  }

  /** @param {number[]} winners */
  headline(winners) {
    return this.gaveUp ? t("result.resigned") : super.headline(winners);
  }

  /**
   * Returns whether a fact tells of a choice that a bot made for someone at this device.
   * @param {Fact} fact
   */
  wasChosenForYou(fact) {
    return this.isStandInChoice(fact) && this.table.yours.includes(fact.seat);
  }

  /**
   * Notes what the sentences need to know of an update to the game.
   * @param {GameUpdate} update
   */
  follow({ first, by_stand_in, position }) {
    this.byStandIn = new Set([...[...this.byStandIn].filter((event) => event < first), ...by_stand_in]);
    this.winners = position.to_move === null ? position.winners : null;
  }

  /**
   * Sends a request, and shows a toast if it is refused.
   * @param {Unsent} request
   * @returns {Promise<Problem | null>} the refusal, or null if the request was done
   */
  send(request) {
    return this.connection.request(request).then(
      () => this.handled.then(() => null),
      (problem) => {
        if (problem !== CANCELLED) toast(errorText(problem, this.textContext));
        return problem;
      },
    );
  }

  /**
   * Sends a request with a new key, and returns whether it was done. The key is stored first, so that the
   * seat is not lost if the answer is.
   * @param {Omit<Sit, "id" | "key"> | Omit<Ask, "id" | "key"> | Omit<Join, "id" | "key">} request
   */
  async sendWithKey(request) {
    const { id } = this.table;
    const key = newSecret();
    addKey(id, key);
    const refusal = await this.send({ ...request, key });
    // The key is kept if the request may still have been stored.
    if (refusal && refusal !== CANCELLED && refusal.code !== "storage_failed") {
      storeKeys(
        id,
        keysFor(id).filter((kept) => kept !== key),
      );
    }
    return !refusal;
  }

  /**
   * Asks for a seat's view, on a shared device.
   * @param {number | null} seat  null for the public view
   */
  watch(seat) {
    this.watched = seat;
    this.connection.watch(seat);
  }

  /**
   * Returns the stored key that holds a seat. The table sends only its first letters.
   * @param {number | null} seat  null for the guest's key
   */
  keyOf(seat) {
    const { key_starts, yours } = this.table;
    const start = String(seat === null ? this.guest?.key_start : key_starts[yours.indexOf(seat)]);
    return keysFor(this.table.id).find((key) => key.startsWith(start)) ?? "";
  }
}
