// Ends the turns in which the player has no choice.

import { endsEmptyTurns, pace } from "../../../storage/preferences.js";

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { TableContext } from "../room/context.js" */

const PAUSES_ALONE = 3; // of the pause between moves; enough to read why the turn ends
/** Among people the wait is as long as someone might think, so it does not tell them that no card fits. */
const [LEAST_MS, MOST_MS] = [2000, 6000];

/** Makes a turn's only move after a pause: always against bots, and among people if the player has chosen so. */
export class EmptyTurns {
  #timer = 0;
  /** The position that the timer is set for, by its `after`. */
  #timed = /** @type {number | null} */ (null);
  /** A position in which the table refused the move, which leaves it to the player. */
  #refused = /** @type {number | null} */ (null);

  /**
   * @param {TableContext} context
   * @param {(shown: GameUpdate, move: string) => Promise<boolean>} send  resolves with whether it was refused
   * @param {() => void} redraw
   */
  constructor(context, send, redraw) {
    this.context = context;
    this.send = send;
    this.redraw = redraw;
  }

  /**
   * Returns the move that will be made for the player in this position, if any.
   * @param {GameUpdate} update
   */
  moveIn({ position, legal_moves, seat, after, guided_move }) {
    const { context } = this;
    // On a shared device, the hand would vanish before its player had seen it.
    const wanted = context.isAlone || (endsEmptyTurns() && !context.shared);
    if (!wanted || !context.movesFor(seat) || guided_move || after === this.#refused) return null;
    return context.game.board.onlyMove?.(position, legal_moves) ?? null;
  }

  /**
   * Sets the timer for the position on show, if it is an empty turn.
   * @param {GameUpdate | null} shown  null while the player cannot move
   */
  follow(shown) {
    const move = shown && this.moveIn(shown);
    if (move && shown.after === this.#timed) return;
    clearTimeout(this.#timer);
    this.#timed = move ? shown.after : null;
    if (!move) return;
    const wait = this.context.isAlone
      ? PAUSES_ALONE * pace()
      : LEAST_MS + Math.random() * (MOST_MS - LEAST_MS);
    this.#timer = setTimeout(async () => {
      if (!(await this.send(shown, move))) return;
      this.#refused = shown.after;
      this.redraw();
    }, wait);
  }
}
