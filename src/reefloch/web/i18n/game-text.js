// Turns a game's facts, moves and advice into sentences.

import { botName, seatLabel } from "../components/seats.js";
import { capitalised, t } from "./translate.js";

/** @import { Fact, Position, Reason } from "../net/shapes.js" */
/** @import { Game } from "../games/contract.js" */

/** Writes the text of one game, with its players' names filled in. */
export class GameText {
  /**
   * @param {Game} game
   * @param {() => {name: string | null, person: boolean}[]} seats
   * @param {() => number | null} reader  the seat that is called "you"
   */
  constructor(game, seats, reader) {
    this.game = game;
    this.seats = seats;
    this.reader = reader;
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { name, person } = this.seats()[seat];
    if (name === null) return t("seat.open");
    return person ? name : botName(name);
  }

  get textContext() {
    const reader = this.reader();
    const names = this.seats().map((_, seat) => (seat === reader ? t("seat.you.inline") : this.nameOf(seat)));
    return { words: this.game.words, names, reader };
  }

  /**
   * Returns a seat's symbol and name as an element.
   * @param {number} seat
   */
  label(seat) {
    return seatLabel(seat, seat === this.reader() ? t("seat.you") : this.nameOf(seat));
  }

  /**
   * Returns one of the game's sentences, filled in.
   * @param {string} key
   * @param {Record<string, any>} values
   */
  say(key, values = {}) {
    return t(key, values, this.textContext);
  }

  /**
   * Returns a sentence for each fact that has one.
   * @param {Fact[]} facts
   */
  sentences(facts) {
    const { textContext } = this;
    const told = facts.filter((fact) => `fact.${fact.code}` in textContext.words);
    return told.map((fact) => capitalised(t(`fact.${fact.code}`, fact, textContext)));
  }

  /**
   * Returns moves as a phrase.
   * @param {string[]} moves
   * @param {Position} [position]  the position before the moves, if it is known
   */
  describe(moves, position) {
    const phrases = moves.map((move) => this.game.board.describe(move, this.say.bind(this), position));
    return phrases.join(t("list.comma"));
  }

  /**
   * Returns the sentence `key`, filled in with the coach's moves and its reason.
   * @param {string} key
   * @param {string[]} moves
   * @param {Reason} reason
   * @param {Position} position
   */
  advise(key, moves, reason, position) {
    return t(key, { moves: this.describe(moves, position), why: this.say(`reason.${reason.code}`, reason) });
  }

  /**
   * Returns the sentence that says who has won.
   * @param {number[]} winners
   */
  headline(winners) {
    if (winners.length > 1) return this.say("result.shared", { seats: winners });
    return winners[0] === this.reader() ? t("result.you") : this.say("result.other", { seat: winners[0] });
  }
}
