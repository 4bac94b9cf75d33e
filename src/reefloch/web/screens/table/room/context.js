// Holds the state that the parts of a table's screen share.

import { GameText } from "../../../components/game-text.js";
import { toast } from "../../../components/overlays.js";
import { errorText, t } from "../../../i18n/translate.js";
import { asPlayer } from "../../../net/players.js";
import { CANCELLED } from "../../../net/table-connection.js";
import { addKey, keysFor, newSecret, removeKey } from "../../../storage/keys.js";
import { devicePlayers, playerWithId } from "../../../storage/players.js";

/** @import { Catalogue, GameUpdate, Problem, SeatResult, TableUpdate } from "../../../net/protocol.js" */
/** @import { Fact } from "../../../net/shapes.js" */
/** @import { Game } from "../../../games/contract.js" */
/** @import { TableConnection, Unsent } from "../../../net/table-connection.js" */

/** @typedef {{type: "sit"} | {type: "join"} | {type: "ask", seat: number}} Entrance */

/** Holds the latest table update and the connection, and knows which seats this device has. */
export class TableContext extends GameText {
  /** On a shared device, the seat whose secrets are shown. */
  watched = /** @type {number | null} */ (null);
  /** Resolves once every update that has arrived has been handled. */
  handled = Promise.resolve();
  /** Resolves once this device's seats have been claimed for its players. */
  claimed = Promise.resolve();
  /** The names of those who lost by not moving. Only the chat tells them from those who resigned. */
  timedOut = new Set();
  /** How the finished game counts for each seat, once a player's result has been fetched. */
  results = /** @type {SeatResult[] | null} */ (null);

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

  /** What to ask of someone who comes to the table. Those who have a seat already cannot be meant. */
  get newcomerQuestion() {
    const { seats } = this.table;
    return {
      among: devicePlayers().filter(({ id }) => !seats.some(({ player }) => id && player === id)),
      taken: seats.map((_, seat) => this.face(seat)),
    };
  }

  /**
   * Returns the player whose seat this is, if this device has them.
   * @param {number | null} seat  null for the guest
   */
  playerAt(seat) {
    return playerWithId(seat === null ? this.guest?.player : this.table.seats[seat].player);
  }

  /**
   * Returns whether someone at this device makes that seat's moves.
   * @param {number | null} seat
   */
  movesFor(seat) {
    return seat !== null && this.table.yours.includes(seat) && !this.table.seats[seat].bot;
  }

  /** @param {number} seat */
  ranOutOfTime(seat) {
    return this.timedOut.has(this.table.seats[seat].name);
  }

  /**
   * Returns the word for a seat that is out of the game.
   * @param {number} seat
   */
  resignedWord(seat) {
    return t(this.ranOutOfTime(seat) ? "seat.timed_out" : "seat.resigned");
  }

  /** Whether the reader ended the game by resigning, which matters more to them than who was ahead. */
  get gaveUp() {
    const reader = this.reader();
    return this.table.ending === "resigned" && reader !== null && this.table.seats[reader].resigned;
  }

  /** @param {number[]} winners */
  headline(winners) {
    if (this.gaveUp)
      return t(this.ranOutOfTime(Number(this.reader())) ? "result.timed_out" : "result.resigned");
    const [seat] = winners;
    // Whether that counts as a win depends on who called the bot in.
    const byBot =
      winners.length === 1 &&
      this.table.seats[seat].person &&
      (this.table.seats[seat].bot || this.results?.[seat].left);
    return byBot ? this.say("result.by_bot", { seat }) : super.headline(winners);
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
    return this.#answer(this.connection.request(request));
  }

  /**
   * @param {Promise<void>} request
   * @returns {Promise<Problem | null>}
   */
  #answer(request) {
    return request.then(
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
   * @param {Entrance} request
   * @param {import("../../../storage/players.js").Player} [player]  none to ask for a seat whose link was lost
   */
  async sendWithKey(request, player) {
    const { id } = this.table;
    const key = newSecret();
    addKey(id, key);
    const refusal = await this.#enter({ ...request, key }, player);
    // The key is kept if the request may still have been stored.
    if (refusal && refusal !== CANCELLED && refusal.code !== "storage_failed") removeKey(id, key);
    return !refusal;
  }

  /**
   * Sends a request for a seat for this device's guest, who has a key already.
   * @param {Entrance} request
   */
  sendAsGuest(request) {
    return this.#enter({ ...request, key: this.keyOf(null), name: this.guest?.name }, this.playerAt(null));
  }

  /**
   * @param {Entrance & {key: string, name?: string}} request
   * @param {import("../../../storage/players.js").Player | undefined} player
   */
  #enter(request, player) {
    const send = (/** @type {object} */ who) =>
      this.connection.request(/** @type {Unsent} */ ({ ...request, ...who }));
    return this.#answer(
      player ? asPlayer(player, (key) => send({ name: player.name, player: key })) : send({}),
    );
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
