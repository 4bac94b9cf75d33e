// Turns the player's taps into a move, and ends the turns in which they have no choice.

import { t } from "../../../i18n/translate.js";
import { CANCELLED } from "../../../net/table-connection.js";
import { TableContext } from "../room/context.js";
import { emptyTurnMove, isCurrent, offeredMoves, refusal, withPlay } from "./scene.js";

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { Effect, Event, Play, Playing, PlayStep } from "../types.js" */

export const GRACE_MS = 2000; // how long a move is shown, and can be taken back, before it is sent
const LAST_MOMENTS_MS = 5000; // with less than this on the turn timer, there is no such wait
const PAUSES_ALONE = 3; // of the pause between moves; enough to read why an empty turn ends
const SPOKEN_MS = 3500; // enough to hear it
/** Among people the wait is as long as someone might think, so it does not tell them that no card fits. */
const THINKING = { ms: 2000, spread: 4000 };

/** @type {Pick<Play, "picked" | "proposal" | "refused">} */
const NO_INPUT = { picked: {}, proposal: null, refused: null };
/** @type {Effect} */
const HIDE_TOAST = { type: "hide toast" };

/**
 * @param {Playing} state
 * @param {Event} event
 * @returns {PlayStep | false | undefined}
 */
export function reduceInput(state, event) {
  const { shown } = state.play.pacing;
  switch (event.type) {
    case "pick":
      return pick(state, event.picked);
    case "offer":
      return offer(state, event);
    case "move":
      return play(state, event.move);
    case "undo":
      return send(state, shown, { type: "undo" });
    case "cancel":
      return cancel(state);
    case "visibility":
      return state.device.hidden && endCountdown(state);
    case "countdown over":
    case "leaving":
      return endCountdown(state);
    case "end empty turn": {
      const move = emptyTurnMove(state);
      return move !== null && send(state, shown, { type: "move", move }, shown.after);
    }
    case "move answered": {
      const { problem, counted, emptyTurn: refusedTurn = state.play.refusedTurn } = event;
      const isTakenBack = problem === CANCELLED || counted;
      const refused = problem && `refusal.${problem.code}` in state.game.words ? event.move : null;
      return Boolean(problem) && withPlay(state, { refusedTurn, ...(isTakenBack && NO_INPUT), refused });
    }
  }
}

/**
 * @param {Playing} state
 * @returns {(Effect | false)[]}
 */
export function inputSubscriptions(state) {
  const { proposal, pacing } = state.play;
  const { pace, canSpeak } = state.device;
  const ms = Math.max(PAUSES_ALONE * pace, canSpeak ? SPOKEN_MS : 0);
  const wait = new TableContext(state).isAlone ? { ms } : THINKING;
  const endsItself = isCurrent(state) && emptyTurnMove(state) !== null;
  return [
    { type: "keys", escape: { type: "cancel" } },
    proposal?.status === "counting" && {
      type: "timer",
      ms: GRACE_MS,
      event: { type: "countdown over" },
      key: proposal.options,
    },
    endsItself && { type: "timer", ...wait, event: { type: "end empty turn" }, key: pacing.shown.after },
  ];
}

/**
 * Forgets the choices for the last position. A reconnection may bring that same position again.
 * @param {Playing} state
 */
export function forgetInput(state) {
  const { proposal, pacing } = state.play;
  const stays = proposal?.status === "counting" && proposal.shown.after === pacing.shown.after;
  return !stays && withPlay(state, NO_INPUT);
}

/**
 * Returns the move or undo that the table has not answered yet. A newer position counts as its answer, as that
 * arrives first, and may already invite a tap.
 * @param {Playing} state
 */
function unanswered({ device: { outbox, connected }, play }) {
  const moves = outbox.filter((request) => request.type === "move" || request.type === "undo");
  return moves.find(({ after }) => !(connected && after < play.pacing.shown.after));
}

/**
 * Returns whether a move waits for the connection.
 * @param {Playing} state
 */
export const isQueued = (state) => !state.device.connected && Boolean(unanswered(state));

/**
 * Returns the step that ignores a tap while a move is unanswered, and says so if the connection is the cause.
 * @param {Playing} state
 */
function ignoredWhileWaiting(state) {
  return (
    unanswered(state) &&
    withPlay(state, {}, isQueued(state) && { type: "toast", text: t("turn.queued_already") })
  );
}

/**
 * @param {Playing} state
 * @param {object} picked
 */
export function pick(state, picked) {
  return ignoredWhileWaiting(state) ?? withPlay(state, { ...NO_INPUT, picked }, HIDE_TOAST);
}

/**
 * Shows a move before it is made, unless there is nothing to wait for.
 * @param {Playing} state
 * @param {Extract<Event, {type: "offer"}>} offered
 */
function offer(state, { text, options, asks }) {
  const { pacing, proposal } = state.play;
  const { now, confirms } = state.device;
  const legal = options.filter(([move]) => offeredMoves(state).includes(move));
  const [move] = legal[0] ?? options[0];
  const tappedAgain = proposal?.options.some(([proposed]) => proposed === move);
  const hurried = !asks && pacing.deadline !== null && pacing.deadline - now < LAST_MOMENTS_MS;
  const atOnce = legal.length === 0 || tappedAgain || (legal.length === 1 && (hurried || !confirms));
  const status = asks ? "asking" : "counting";
  return (
    ignoredWhileWaiting(state) ??
    (atOnce
      ? play(state, move)
      : withPlay(
          state,
          { proposal: { shown: pacing.shown, text, options: legal, status }, refused: null },
          HIDE_TOAST,
        ))
  );
}

/**
 * Sends a move, unless it is withheld from the viewer. If it is illegal, the table says why.
 * @param {Playing} state
 * @param {string} move
 */
function play(state, move) {
  const [{ shown }, moves] = [state.play.pacing, offeredMoves(state)];
  const withheld = moves.length === 0 || (shown.legal_moves.includes(move) && !moves.includes(move));
  return withheld
    ? withPlay(state, {}, { type: "toast", text: refusal(state) })
    : send(state, shown, { type: "move", move });
}

/**
 * Sends a move that is counting down, without waiting any longer.
 * @param {Playing} state
 */
function endCountdown(state) {
  const { proposal } = state.play;
  return (
    proposal?.status === "counting" &&
    send(state, proposal.shown, { type: "move", move: proposal.options[0][0] })
  );
}

/**
 * Drops what has been picked or proposed, and a move that waits for the connection.
 * @param {Playing} state
 */
function cancel(state) {
  const waiting = unanswered(state);
  if (waiting && state.device.connected) return; // it is on its way
  return withPlay(
    state,
    NO_INPUT,
    HIDE_TOAST,
    waiting !== undefined && { type: "cancel request", id: waiting.id },
  );
}

/**
 * Sends a move or an undo, one at a time.
 * @param {Playing} state
 * @param {GameUpdate} shown  the position that it is for
 * @param {{type: "move", move: string} | {type: "undo"}} request
 * @param {number} [emptyTurn]
 */
function send(state, { after, seat }, request, emptyTurn) {
  const { proposal } = state.play;
  const counted = proposal?.status === "counting";
  return (
    ignoredWhileWaiting(state) ??
    withPlay(state, counted ? { proposal: { ...proposal, status: "sent" } } : {}, HIDE_TOAST, {
      type: "request",
      request: { ...request, after, seat: Number(seat) },
      answer: {
        type: "move answered",
        move: request.type === "move" ? request.move : null,
        counted,
        emptyTurn,
      },
    })
  );
}
