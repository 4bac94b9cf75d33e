// Remembers how far a player has followed a game, and works out what they have missed.

import { readStored, writeStored } from "../../storage/local.js";
import { isGuided } from "./guide.js";

/** @import { Fact } from "../../net/shapes.js" */
/** @import { TableContext } from "../table/context.js" */

const WORTH_TELLING = 4; // sentences; fewer, after a lost connection or a glance at another tab, are in the log

/** Holds the index of the last event that was on this device's screen. */
export class Bookmark {
  /** @type {number} */
  #seen;

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
    const { id } = context.table;
    const unread = readStored(`unread.${id}`, -1); // the first release kept only a round's unread result
    this.#seen = readStored(`seen.${id}`, unread < 0 ? Number.POSITIVE_INFINITY : unread - 1);
  }

  /**
   * Returns the facts that were missed, or none if they are not worth a sheet.
   * @param {Fact[]} facts  all so far
   * @param {boolean} opening  whether the table has just been opened
   */
  missed(facts, opening) {
    const { context } = this;
    const missed = facts.filter((fact) => fact.event > this.#seen);
    const hasResult = missed.some((fact) => context.game.board.RECAP.includes(fact.code));
    const isLong = !isGuided(context) && context.sentences(missed).length >= (opening ? 1 : WORTH_TELLING);
    const matters = hasResult || isLong || missed.some((fact) => context.wasChosenForYou(fact));
    return matters && context.table.yours.length > 0 ? missed : [];
  }

  /**
   * Moves the bookmark to the end of these facts, if someone can be looking.
   * @param {Fact[]} facts
   */
  advance(facts) {
    const { id, yours } = this.context.table;
    const last = facts.at(-1)?.event ?? -1;
    if (document.hidden || last === this.#seen) return;
    this.#seen = last;
    if (yours.length > 0) writeStored(`seen.${id}`, last);
  }
}
