// Turns the player's taps into a move.

import { cancelRequest } from "../../components/notices.js";
import { hideToast, toast } from "../../components/overlays.js";
import { button, h, icon } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { waitingFor } from "../../net/outbox.js";
import { CANCELLED } from "../../net/table-connection.js";
import { asksToConfirm } from "../../storage/preferences.js";

/** @import { GameUpdate } from "../../net/protocol.js" */
/** @import { TableContext } from "../table/context.js" */

/**
 * A question to confirm, and the label of each move that answers it.
 * @typedef {{text: string, moves: Record<string, string>}} Proposal
 */

/** Holds what the player has picked so far and any move that awaits confirmation, and sends the move. */
export class MoveInput {
  /** @type {object} */
  picked = {};
  /** @type {Proposal | null} */
  proposal = null;

  /**
   * @param {TableContext} context
   * @param {() => void} redraw
   */
  constructor(context, redraw) {
    this.context = context;
    this.redraw = redraw;
  }

  forget() {
    this.picked = {};
    this.proposal = null;
  }

  /** @param {object} picked */
  pick(picked) {
    if (this.#isWaiting()) return;
    this.picked = picked;
    this.proposal = null;
    hideToast();
    this.redraw();
  }

  /** Drops what has been picked, and a move that waits for the connection. */
  cancel() {
    const { connection } = this.context;
    const waiting = this.#waiting();
    if (waiting && connection.connected) return; // it is on its way
    hideToast();
    if (waiting) cancelRequest(connection, waiting.request.id);
    this.forget();
    this.redraw();
  }

  /**
   * Returns the members of a scene through which a board acts on taps.
   * @param {GameUpdate} shown
   * @param {string[]} moves
   */
  controls(shown, moves) {
    const refuse = () => {
      if (shown.position.to_move === null) toast(t("turn.over"));
      else toast(t(this.context.table.yours.length > 0 ? "turn.wait" : "turn.watching"));
    };
    /** @param {string} move */
    const play = (move) => (moves.length > 0 ? this.send(shown, { type: "move", move }) : refuse());
    /** @type {(text: string, ...options: [string, string?][]) => void} */
    const propose = (text, ...options) => {
      const legal = options.filter(([move]) => moves.includes(move));
      if (this.#isWaiting()) return;
      if (legal.length === 0)
        play(options[0][0]); // the refusal will say why it is illegal
      else if (legal.length === 1 && !asksToConfirm()) play(legal[0][0]);
      else {
        const labelled = legal.map(([move, label]) => [move, label ?? t("confirm")]);
        this.proposal = { text, moves: Object.fromEntries(labelled) };
        hideToast();
        this.redraw();
      }
    };
    const proposal = moves.length > 0 ? this.proposal : null;
    return {
      picked: this.picked,
      pick: this.pick.bind(this),
      play,
      propose,
      refuse,
      proposed: proposal && Object.keys(proposal.moves)[0],
      confirmation: proposal && this.#buttons(proposal, play),
    };
  }

  /**
   * @param {Proposal} proposal
   * @param {(move: string) => void} play
   */
  #buttons({ moves }, play) {
    const yes = Object.entries(moves).map(([move, label]) =>
      button([icon("tick"), label], () => play(move), { class: "go", "data-key": `confirm ${move}` }),
    );
    return h(
      "div",
      { class: "confirm" },
      button(t("cancel"), () => this.cancel()),
      yes,
    );
  }

  /**
   * Sends a move or an undo, one at a time.
   * @param {GameUpdate} shown
   * @param {{type: "move", move: string} | {type: "undo"}} request
   */
  send({ after, seat }, request) {
    if (this.#isWaiting()) return;
    hideToast();
    this.context.send({ ...request, after, seat: Number(seat) }).then((problem) => {
      if (problem !== CANCELLED) return;
      this.forget();
      this.redraw();
    });
  }

  /** Whether a move waits for the connection. */
  get isQueued() {
    return !this.context.connection.connected && Boolean(this.#waiting());
  }

  /** Returns the move or undo that the table has not answered yet. */
  #waiting() {
    return waitingFor(this.context.table.id).find(({ request }) => ["move", "undo"].includes(request.type));
  }

  /** Returns whether a move is unanswered, and says so if the connection is the cause. */
  #isWaiting() {
    if (this.isQueued) toast(t("turn.queued_already"));
    return Boolean(this.#waiting());
  }
}
