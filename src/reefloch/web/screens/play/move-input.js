// Turns the player's taps into a move.

import { hideToast, toast } from "../../components/overlays.js";
import { button, h, icon } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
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
  #sending = false;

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
    this.picked = picked;
    this.proposal = null;
    hideToast();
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
      button(t("cancel"), () => this.pick({})),
      yes,
    );
  }

  /**
   * Sends a move or an undo, one at a time. While offline, it says that the request is queued.
   * @param {GameUpdate} shown
   * @param {{type: "move", move: string} | {type: "undo"}} request
   */
  async send({ after, seat }, request) {
    if (!this.context.connection.connected) toast(t(this.#sending ? "turn.queued_already" : "turn.queued"));
    if (this.#sending) return;
    this.#sending = true;
    if (this.context.connection.connected) hideToast();
    await this.context.send({ ...request, after, seat: Number(seat) });
    this.#sending = false;
  }
}
