// Derives from a screen's state who is at the table, which of them this device has, and what to call them.

import { GameText } from "../../../components/board/game-text.js";
import { t } from "../../../i18n/translate.js";

/** @import { Fact } from "../../../net/shapes.js" */
/** @import { Unsent } from "../../../net/table-connection.js" */
/** @import { Dispatch, Effect, Playing, State } from "../types.js" */

/**
 * @param {State} state
 * @returns {state is Playing}
 */
export const isPlaying = (state) => state.play !== null;

/** Answers questions about one state, and never changes. A view gives it `dispatch` too, for its buttons. */
export class TableContext extends GameText {
  /**
   * @param {State} state
   * @param {Dispatch} dispatch
   */
  constructor(state, dispatch = () => {}) {
    const { game, table, play } = state;
    super(game, table.seats, table.yours.length === 1 ? table.yours[0] : null, {
      ...play,
      options: table.options,
    });
    this.state = state;
    this.table = table;
    this.dispatch = dispatch;
  }

  /**
   * Returns a button's action that leads to an effect.
   * @param {Effect} effect
   */
  command(effect) {
    return () => this.dispatch({ type: "command", effect });
  }

  /**
   * Returns a button's action that sends a request.
   * @param {Unsent} request
   */
  sends(request) {
    return this.command({ type: "request", request });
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

  /** The guests who may be waiting for a seat. A host who has none has chosen that. */
  get leftOut() {
    const { guests, host_name, among_strangers } = this.table;
    return guests.filter(
      ({ name, presence }) => !among_strangers && name !== host_name && presence === "here",
    );
  }

  get hostIsHere() {
    const { seats, guests, host_name } = this.table;
    return [...seats, ...guests].some(({ name, presence }) => name === host_name && presence === "here");
  }

  /** Whether a rematch should wait in a lobby, because the host could seat a guest there. */
  get rematchNeedsLobby() {
    const { seats } = this.table;
    const hasRoom = this.game.players.includes(seats.length + 1) || seats.some(({ person }) => !person);
    return this.leftOut.length > 0 && hasRoom && this.hostIsHere;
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

  /** Whether this device's person is the one whom a guide leads. */
  get isGuided() {
    return Boolean(this.table.guide) && this.table.yours.includes(0);
  }

  /** Whether to offer a hint. On a shared device, a seat that alone gets hints is offered one only on its turn. */
  get offersHint() {
    const { yours, seats, status } = this.table;
    const hinted = yours.filter((seat) => seats[seat].may_hint);
    const shown = this.state.play?.pacing.shown.position.to_move ?? -1;
    return (
      status !== "over" && hinted.length > 0 && (hinted.length === yours.length || hinted.includes(shown))
    );
  }

  /** What to ask of someone who comes to the table. Those who have a seat already cannot be meant. */
  get newcomerQuestion() {
    const { seats } = this.table;
    return {
      among: this.state.device.players.filter(({ id }) => !seats.some(({ player }) => id && player === id)),
      taken: seats.map((_, seat) => this.face(seat)),
    };
  }

  /**
   * Returns the player whose seat this is, if this device has them.
   * @param {number | null} seat  null for the guest
   */
  playerAt(seat) {
    const id = seat === null ? this.guest?.player : this.table.seats[seat].player;
    return this.state.device.players.find((player) => id && player.id === id);
  }

  /**
   * Returns whether a seat has a player, whose name and avatar the table then shows.
   * @param {number | null} seat  null for the guest
   */
  hasPlayer(seat) {
    return seat === null ? Boolean(this.guest?.player) : this.table.seats[seat].claimed;
  }

  /**
   * Returns whether the finished game counts as left to a bot by a seat's person, once that is known.
   * @param {number} seat
   */
  hasLeft(seat) {
    return Boolean(this.state.play?.results?.[0]?.result.seats[seat].left);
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
    return this.state.chat.timedOut.includes(this.table.seats[seat].name);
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
    const { reader } = this;
    return this.table.ending === "resigned" && reader !== null && this.table.seats[reader].resigned;
  }

  /** @param {number[]} winners */
  headline(winners) {
    if (this.gaveUp)
      return t(this.ranOutOfTime(Number(this.reader)) ? "result.timed_out" : "result.resigned");
    const [seat] = winners;
    // Whether that counts as a win depends on who called the bot in.
    const byBot =
      winners.length === 1 &&
      this.table.seats[seat].person &&
      (this.table.seats[seat].bot || this.hasLeft(seat));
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
   * Returns the stored key that holds a seat. The table sends only its first letters.
   * @param {number | null} seat  null for the guest's key
   */
  keyOf(seat) {
    const { key_starts, yours } = this.table;
    const start = String(seat === null ? this.guest?.key_start : key_starts[yours.indexOf(seat)]);
    return this.state.device.keys.find((key) => key.startsWith(start)) ?? "";
  }
}
