import { toast } from "../../components/overlays.js";
import { GameText } from "../../i18n/game-text.js";
import { errorText } from "../../i18n/translate.js";

import { addKey, keysFor, newSecret, storeKeys } from "../../storage/keys.js";

/** @import { Catalogue, Problem, TableUpdate } from "../../net/protocol.js" */
/** @import { Game } from "../../games/contract.js" */
/** @import { TableConnection } from "../../net/table-connection.js" */

/** This browser's stay at one table: what the parts of the screen know, and how they reach the server. */
export class TableContext extends GameText {
  /** On a shared device, the seat whose secrets are shown. */
  watched = /** @type {number | null} */ (null);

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

  get shared() {
    return this.table.yours.length > 1;
  }

  get isPlayer() {
    return this.table.yours.length > 0 || this.table.host;
  }

  get hintsAreOn() {
    return this.table.hints || this.table.seats.filter((seat) => seat.person).length === 1;
  }

  /** Whether someone at this device makes that seat's moves. @param {number | null} seat */
  movesFor(seat) {
    return seat !== null && this.table.yours.includes(seat) && !this.table.seats[seat].bot;
  }

  /**
   * Says why if the server refuses.
   * @param {{type: string} & Record<string, unknown>} request
   * @returns {Promise<Problem | null>} its refusal
   */
  send(request) {
    return this.connection.request(request).then(
      () => null,
      (problem) => {
        toast(errorText(problem, this.textContext));
        return problem;
      },
    );
  }

  /**
   * Sends a request with a new key. The key is stored first, so that a lost answer cannot lose the seat.
   * @param {{type: string} & Record<string, unknown>} request
   */
  async sendWithKey(request) {
    const { id } = this.table;
    const key = newSecret();
    addKey(id, key);
    const refusal = await this.send({ ...request, key });
    // A write that failed may have got through.
    if (refusal && refusal.code !== "storage_failed") {
      storeKeys(
        id,
        keysFor(id).filter((kept) => kept !== key),
      );
    }
    return !refusal;
  }

  /** @param {number | null} seat  null for the public view */
  watch(seat) {
    this.watched = seat;
    this.send({ type: "watch", seat });
  }

  /** @param {number} seat */
  keyOf(seat) {
    const start = this.table.key_starts[this.table.yours.indexOf(seat)];
    return keysFor(this.table.id).find((key) => key.startsWith(start));
  }
}
