// Fetches and shows the coach's hints.

import { toastError } from "../../../components/overlays.js";
import { t } from "../../../i18n/translate.js";
import { getHint } from "../../../net/api.js";

/** @import { GameUpdate, Hint } from "../../../net/protocol.js" */

/** @import { Scene } from "../../../games/contract.js" */
/** @import { TableContext } from "../room/context.js" */

/** Holds the hint for the current move, once the player has asked for one. */
export class Hints {
  /** @type {Hint | null} */
  #given = null;
  /** Whether the player has made some of its moves. Its reason is about all of them, so it no longer shows. */
  #begun = false;
  #after = 0;
  #asking = false;

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
  }

  get outlook() {
    return this.#given;
  }

  /**
   * Fetches a hint unless one is held, and returns whether there is one to show.
   * @param {GameUpdate} shown
   */
  async ask({ after, seat }) {
    if (this.#given || this.#asking) return Boolean(this.#given);
    this.#asking = true;
    const body = { key: this.context.keyOf(Number(seat)), after };
    const given = await getHint(this.context.table.id, body).catch(toastError);
    this.#asking = false;
    if (given && after === this.#after) this.#given = given;
    return Boolean(this.#given);
  }

  /**
   * Advances the hint after an update. A hint of several moves is kept for as long as the player follows it.
   * @param {GameUpdate} update
   */
  follow({ after, events, first, legal_moves }) {
    const [next, ...rest] = this.#given?.moves ?? [];
    const followed = first > 0 && events[0] === next && legal_moves.includes(rest[0]);
    this.#given = this.#given && followed ? { ...this.#given, moves: rest } : null;
    this.#begun = Boolean(this.#given);
    this.#after = after;
  }

  /**
   * Returns the hint's text and the `data-key` to point at, or null if there is no hint.
   * @param {Scene} scene
   */
  tip(scene) {
    if (!this.#given) return null;
    const { context } = this;
    const { moves, reason } = this.#given;
    const { board } = context.game;
    const advice = this.#begun
      ? t("coach.hint.rest", { moves: context.describe(moves, scene.position) })
      : context.advise("coach.hint", moves, reason, scene.position);
    return {
      text: [advice, ...(board.deductions?.(scene) ?? [])].join(" "),
      key: board.keyFor(scene, moves[0]),
    };
  }
}
