import { newSecret } from "../lib/api.js";
import { keepKeys, keysFor, rememberKey } from "../lib/memory.js";
import { toast } from "../lib/overlays.js";
import { botName, seatLabel } from "../lib/seats.js";
import { capitalised, explain, t } from "../lib/words.js";

/** @import { Catalogue, Fact, Game, Line, TableUpdate } from "../types.js" */
/** @import { Socket } from "./socket.js" */

/** This browser's stay at one table: what the parts of the screen know, and how they reach the server. */
export class Visit {
  /** @type {Line[]} */
  chat = [];
  /** On a shared device, the seat whose secrets are shown. */
  watched = /** @type {number | null} */ (null);

  /**
   * @param {Catalogue} catalogue
   * @param {Game} game
   * @param {Socket} socket
   * @param {TableUpdate} table
   */
  constructor(catalogue, game, socket, table) {
    this.catalogue = catalogue;
    this.socket = socket;
    this.table = table;
    this.game = game;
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

  /** @param {number} seat */
  nameOf(seat) {
    const { name, person } = this.table.seats[seat];
    if (name === null) return t("seat.open");
    return person ? name : botName(name);
  }

  get voice() {
    const { seats, yours } = this.table;
    const names = seats.map((_, seat) => (this.isOnlyMine(seat) ? t("seat.you.inline") : this.nameOf(seat)));
    return { words: this.game.words, names, reader: yours.length === 1 ? yours[0] : null };
  }

  /** @param {number} seat */
  label(seat) {
    return seatLabel(seat, this.isOnlyMine(seat) ? t("seat.you") : this.nameOf(seat));
  }

  /**
   * @param {string} key
   * @param {Record<string, any>} values
   */
  say(key, values = {}) {
    return t(key, values, this.voice);
  }

  /** The facts that have a sentence, as sentences. @param {Fact[]} facts */
  tell(facts) {
    const { voice } = this;
    const told = facts.filter((fact) => `fact.${fact.code}` in voice.words);
    return told.map((fact) => capitalised(t(`fact.${fact.code}`, fact, voice)));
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
      toast(explain(problem, this.voice));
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
