// Turns the player's taps into a move.

import { cancelRequest } from "../../../components/notices.js";
import { hideToast, toast } from "../../../components/overlays.js";
import { button, h, icon } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { waitingFor } from "../../../net/outbox.js";
import { CANCELLED } from "../../../net/table-connection.js";
import { asksToConfirm } from "../../../storage/preferences.js";

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { TableContext } from "../room/context.js" */

const GRACE_MS = 2000; // how long a move is shown, and can be taken back, before it is sent
const LAST_MOMENTS_MS = 5000; // with less than this on the turn timer, there is no such wait

/**
 * A move that is shown but not sent yet.
 * @typedef {object} Proposal
 * @property {GameUpdate} shown  the position that it is for
 * @property {string} text
 * @property {Record<string, string>} moves  each move that it may become, with its button's label
 * @property {number} [timer]  sends a move that needs no confirmation; 0 once it is sent
 */

/** Holds what the player has picked so far and any move that is not sent yet, and sends the move. */
export class MoveInput {
  /** @type {object} */
  picked = {};
  /** @type {Proposal | null} */
  proposal = null;

  /**
   * @param {TableContext} context
   * @param {() => void} redraw
   * @param {() => number | null} deadline  returns when the turn timer runs out
   */
  constructor(context, redraw, deadline) {
    this.context = context;
    this.redraw = redraw;
    this.deadline = deadline;
  }

  /** Whether the proposed move will be sent unless the player takes it back. */
  get isCountingDown() {
    return Boolean(this.proposal?.timer);
  }

  /**
   * Forgets the choices for the last position. A reconnection may bring that same position again.
   * @param {GameUpdate} update
   */
  follow({ after }) {
    if (!this.isCountingDown || this.proposal?.shown.after !== after) this.#reset({});
  }

  /** @param {object} picked */
  pick(picked) {
    if (this.#isWaiting()) return;
    this.#reset(picked);
    hideToast();
    this.redraw();
  }

  /** Drops what has been picked or proposed, and a move that waits for the connection. */
  cancel() {
    const { connection } = this.context;
    const waiting = this.#waiting();
    if (waiting && connection.connected) return; // it is on its way
    hideToast();
    if (waiting) cancelRequest(connection, waiting.request.id);
    this.#reset({});
    this.redraw();
  }

  /** Sends a move that is counting down, without waiting any longer. */
  flush() {
    const { proposal } = this;
    if (proposal?.timer) this.send(proposal.shown, { type: "move", move: Object.keys(proposal.moves)[0] });
  }

  /**
   * Returns the members of a scene through which a board acts on taps.
   * @param {GameUpdate} shown
   * @param {string[]} moves  those that the player may make
   * @param {string} refusal  why they may make none, or no other legal one
   */
  controls(shown, moves, refusal) {
    const refuse = () => toast(refusal);
    /** @param {string} move */
    const play = (move) => {
      const withheld = moves.length === 0 || (shown.legal_moves.includes(move) && !moves.includes(move));
      if (withheld) refuse();
      else this.send(shown, { type: "move", move }); // if it is illegal, the table says why
    };
    /** @type {(text: string, options: [string, string?][], asks: boolean) => void} */
    const offer = (text, options, asks) => {
      const legal = options.filter(([move]) => moves.includes(move));
      const [move] = legal[0] ?? options[0];
      const tappedAgain = move in (this.proposal?.moves ?? {});
      const hurried =
        !asks && (this.deadline() ?? Number.POSITIVE_INFINITY) - performance.now() < LAST_MOMENTS_MS;
      if (this.#isWaiting()) return;
      if (legal.length === 0 || tappedAgain || (legal.length === 1 && (hurried || !asksToConfirm())))
        return play(move);
      this.#reset(this.picked);
      const labelled = Object.fromEntries(legal.map(([move, label]) => [move, label ?? t("confirm")]));
      const timer = asks ? undefined : setTimeout(() => this.flush(), GRACE_MS);
      this.proposal = { shown, text, moves: labelled, timer };
      hideToast();
      this.redraw();
    };
    const proposal = moves.length > 0 ? this.proposal : null;
    return {
      picked: this.picked,
      pick: this.pick.bind(this),
      play,
      /** @type {(text: string, move: string) => void} */
      playSoon: (text, move) => offer(text, [[move]], false),
      /** @type {(text: string, ...options: [string, string?][]) => void} */
      propose: (text, ...options) => offer(text, options, true),
      refuse,
      proposed: proposal && Object.keys(proposal.moves)[0],
      confirmation: proposal && proposal.timer === undefined ? this.#buttons(proposal, play) : null,
    };
  }

  /** Returns the button that takes back a move that is counting down, if there is one. */
  undoButton() {
    const { moves = {}, timer } = this.proposal ?? {};
    if (timer === undefined) return null;
    const key = `undo ${Object.keys(moves)}`; // each move's countdown starts afresh
    const attributes = { class: "countdown", style: { "--wait": `${GRACE_MS}ms` }, "data-key": key };
    return button(t("undo"), () => this.cancel(), { ...attributes, disabled: !timer });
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
      yes,
      button(t("cancel"), () => this.cancel()),
    );
  }

  /**
   * Sends a move or an undo, one at a time. Resolves with whether the table refused it.
   * @param {GameUpdate} shown
   * @param {{type: "move", move: string} | {type: "undo"}} request
   */
  async send({ after, seat }, request) {
    if (this.#isWaiting()) return false;
    const { proposal } = this;
    const counted = this.isCountingDown;
    hideToast();
    const answer = this.context.send({ ...request, after, seat: Number(seat) });
    if (proposal && counted) {
      clearTimeout(proposal.timer);
      proposal.timer = 0;
      this.redraw();
    }
    const problem = await answer;
    if (problem === CANCELLED || (problem && counted)) {
      this.#reset({});
      this.redraw();
    }
    return Boolean(problem);
  }

  /** Whether a move waits for the connection. */
  get isQueued() {
    return !this.context.connection.connected && Boolean(this.#waiting());
  }

  /** @param {object} picked */
  #reset(picked) {
    clearTimeout(this.proposal?.timer);
    this.picked = picked;
    this.proposal = null;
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
