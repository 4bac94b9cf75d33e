// The coach's suggestion for the move at hand.

import { toastError } from "../../components/overlays.js";
import { getHint } from "../../net/api.js";

/** @import { Fact, GameUpdate } from "../../net/protocol.js" */
/** @import { Scene } from "../../games/contract.js" */
/** @import { TableContext } from "../table/context.js" */

export class Hints {
  /** @type {{moves: string[], reason: Fact, forecast: Record<number, number> | null} | null} */
  #given = null;
  #after = 0;
  #asking = false;

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
  }

  get forecast() {
    return this.#given?.forecast ?? null;
  }

  /** Says whether there is a hint to show. @param {GameUpdate} shown */
  async ask({ after, seat }) {
    if (this.#given || this.#asking) return Boolean(this.#given);
    this.#asking = true;
    const body = { key: this.context.keyOf(Number(seat)), after };
    const given = await getHint(this.context.table.id, body).catch(toastError);
    this.#asking = false;
    if (given && after === this.#after) this.#given = given;
    return Boolean(this.#given);
  }

  /** A hint for a whole turn lasts for as long as it is followed. @param {GameUpdate} update */
  follow({ after, events, first, legal_moves }) {
    const [next, ...rest] = this.#given?.moves ?? [];
    const followed = first > 0 && events[0] === next && legal_moves.includes(rest[0]);
    this.#given = this.#given && followed ? { ...this.#given, moves: rest } : null;
    this.#after = after;
  }

  /** @param {Scene<any>} scene */
  tip(scene) {
    if (!this.#given) return null;
    const { moves, reason } = this.#given;
    return {
      text: this.context.advise("coach.hint", moves, reason, scene.position),
      key: this.context.game.board.keyFor(scene, moves[0]),
    };
  }
}
