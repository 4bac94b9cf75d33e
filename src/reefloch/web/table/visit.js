import { newSecret } from "../lib/api.js";
import { keepKeys, keysFor, rememberKey } from "../lib/memory.js";
import { toast } from "../lib/overlays.js";
import { seatLabel } from "../lib/seats.js";
import { capitalised, explain, t } from "../lib/words.js";

/** @import { Catalogue, Fact, GameInfo, Line, TableUpdate } from "../types.js" */
/** @import { Socket } from "./socket.js" */

/** This browser's stay at one table: what the parts of the screen know, and how they reach the server. */
export class Visit {
  /** @type {Line[]} */
  chat = [];
  /** On a shared device, the seat whose secrets are shown. */
  watched = /** @type {number | null} */ (null);

  /**
   * @param {Catalogue} catalogue
   * @param {Socket} socket
   * @param {TableUpdate} table
   */
  constructor(catalogue, socket, table) {
    this.catalogue = catalogue;
    this.socket = socket;
    this.table = table;
    this.game = /** @type {GameInfo} */ (catalogue.games.find((game) => game.name === table.game));
    this.words = { ...this.game.words };
  }

  get shared() {
    return this.table.yours.length > 1;
  }

  get isPlayer() {
    return this.table.yours.length > 0 || this.table.host;
  }

  /** @param {number} seat */
  isOnlyMine(seat) {
    return !this.shared && this.table.yours.includes(seat);
  }

  /** Whether someone at this device makes that seat's moves. @param {number | null} seat */
  movesFor(seat) {
    return seat !== null && this.table.yours.includes(seat) && !this.table.seats[seat].bot;
  }

  /** By seat, as they stand in a sentence. */
  get names() {
    return this.table.seats.map(({ name }, seat) =>
      this.isOnlyMine(seat) ? t("seat.you.inline") : (name ?? ""),
    );
  }

  /** @param {number} seat */
  label(seat) {
    return seatLabel(
      seat,
      this.isOnlyMine(seat) ? t("seat.you") : (this.table.seats[seat].name ?? t("seat.open")),
    );
  }

  /**
   * @param {string} key
   * @param {Record<string, any>} values
   */
  say(key, values = {}) {
    return t(key, values, this.words, this.names);
  }

  /** The facts that have a sentence, as sentences. @param {Fact[]} facts */
  tell(facts) {
    const told = facts.filter((fact) => `fact.${fact.code}` in this.words);
    return told.map((fact) => capitalised(this.say(`fact.${fact.code}`, fact)));
  }

  /**
   * Says why if the server refuses.
   * @param {{type: string} & Record<string, unknown>} request
   * @returns {Promise<boolean>} whether it was done
   */
  async send(request) {
    try {
      await this.socket.request(request);
      return true;
    } catch (problem) {
      toast(explain(problem, this.words, this.names));
      return false;
    }
  }

  /**
   * Sends a request with a new key. The key is stored first, so that a lost answer cannot lose the seat.
   * @param {{type: string} & Record<string, unknown>} request
   */
  async sendWithKey(request) {
    const { id } = this.table;
    const key = newSecret();
    rememberKey(id, key);
    const done = await this.send({ ...request, key });
    if (!done) {
      keepKeys(
        id,
        keysFor(id).filter((kept) => kept !== key),
      );
    }
    return done;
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
