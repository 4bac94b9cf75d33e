// Remembers how far a player has followed a game, and works out what they have missed.

import { stored } from "../../../storage/schema.js";
import { isGuided } from "./guide.js";

/** @import { Fact } from "../../../net/shapes.js" */
/** @import { TableContext } from "../room/context.js" */

const WORTH_TELLING = 4; // sentences; fewer, after a lost connection or a glance at another tab, are in the log
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Puts the bookmark before a game's first event, for someone who is waiting for it to start.
 * @param {string} table
 */
export function bookmarkStart(table) {
  stored.seen(table).set(-1);
}

/** Holds the index of the last event that was on this device's screen. */
export class Bookmark {
  /** @type {number} */
  #seen;

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
    this.#seen = stored.seen(context.table.id).get();
  }

  /**
   * Returns the facts that were missed, or none if they are not worth a sheet.
   * @param {Fact[]} facts  all so far
   * @param {boolean} opening  whether the table has just been opened
   */
  missed(facts, opening) {
    const { context } = this;
    const { CHOICES, RECAP } = context.game.board;
    // A device that has never shown the game starts with the first move that a bot made for its player.
    const from =
      this.#seen === NEVER ? facts.find((fact) => context.wasChosenForYou(fact))?.event : this.#seen + 1;
    const missed = facts.filter((fact) => from !== undefined && fact.event >= from);
    const hasResult = missed.some((fact) => RECAP.includes(fact.code));
    const hasMoves = missed.some((fact) => CHOICES.includes(fact.code));
    const isLong =
      hasMoves && !isGuided(context) && context.sentences(missed).length >= (opening ? 1 : WORTH_TELLING);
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
    if (yours.length > 0) stored.seen(id).set(last);
  }
}
