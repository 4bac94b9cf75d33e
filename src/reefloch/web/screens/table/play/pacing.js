// Paces a game's updates, as bots move faster than a person can follow.

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { Device, Pacing } from "../types.js" */

const MOST_PAUSES = 10; // all the moves before the viewer's turn are fitted into this many pauses
const LONG_QUEUE = 10; // with more updates waiting, each is shown twice as fast
const SHORT_TIMER = 120; // seconds; with less on the viewer's turn timer, the pause is cut to HURRIED_MS
const HURRIED_MS = 80;
const LONG_AGO = Number.NEGATIVE_INFINITY;

/**
 * @param {GameUpdate} update  the first, which is yet to be queued
 * @returns {Pacing}
 */
export function newPacing(update) {
  return {
    queue: [],
    shown: update,
    facts: [],
    shownAt: LONG_AGO,
    backlogSince: 0,
    motion: 0,
    deadline: null,
  };
}

/** @param {Pacing} pacing */
export const hasShownNothing = ({ shownAt }) => shownAt === LONG_AGO;

/**
 * Returns whether updates are waiting to be shown.
 * @param {Pacing} pacing
 */
export const isBehind = ({ queue }) => queue.length > 0;

/**
 * Queues an update. A whole history replaces whatever was waiting.
 * @param {Pacing} pacing
 * @param {GameUpdate} update
 * @param {number} now
 * @param {boolean} held  whether the queue waits for the player, which the turn timer does not
 * @returns {Pacing}
 */
export function enqueue(pacing, update, now, held) {
  const earlier = update.first === 0 ? [] : pacing.queue;
  return {
    ...pacing,
    queue: [...earlier, { update, arrived: now }],
    backlogSince: earlier.length > 0 ? pacing.backlogSince : now,
    deadline: held ? deadlineOf(update, now) : pacing.deadline,
  };
}

/**
 * Starts the pauses afresh, after the queue was held.
 * @param {Pacing} pacing
 * @param {number} now
 * @returns {Pacing}
 */
export function resume(pacing, now) {
  return { ...pacing, shownAt: now, backlogSince: now, motion: 0 };
}

/**
 * Returns the milliseconds to leave between two moves now.
 * @param {Pacing} pacing
 * @param {number} pace  as many as the viewer has chosen
 */
export function pause({ queue, backlogSince, shownAt }, pace) {
  const latest = queue.at(-1)?.update;
  if (!latest?.legal_moves.length) return pace / (queue.length > LONG_QUEUE ? 2 : 1);
  if ((latest.seconds_left ?? SHORT_TIMER) < SHORT_TIMER) return Math.min(pace, HURRIED_MS);
  const left = backlogSince + MOST_PAUSES * pace - Math.max(shownAt, backlogSince);
  return Math.max(0, Math.min(pace, left / queue.length));
}

/**
 * Returns when the first update in the queue is to be shown. The viewer's own move follows at once.
 * @param {Pacing} pacing
 * @param {Device} device
 */
export function dueAt(pacing, { pace, hidden }) {
  const { shown, shownAt, queue, motion } = pacing;
  const atOnce = shown.position.to_move === shown.seat || queue[0].update.facts.length === 0 || hidden;
  return shownAt + (atOnce ? 0 : Math.max(pause(pacing, pace), motion));
}

/**
 * Takes the first update from the queue, and returns its new facts too. After a reconnection, those are all
 * that were missed.
 * @param {Pacing} pacing
 * @param {number} now
 */
export function dequeue(pacing, now) {
  const [{ update, arrived }, ...queue] = pacing.queue;
  const seen = pacing.facts.at(-1)?.event ?? Number.POSITIVE_INFINITY;
  const news = update.first === 0 ? update.facts.filter((fact) => fact.event > seen) : update.facts;
  const facts = [...pacing.facts.filter((fact) => fact.event < update.first), ...update.facts];
  const deadline = deadlineOf(update, arrived);
  return { news, pacing: { ...pacing, queue, shown: update, facts, shownAt: now, motion: 0, deadline } };
}

/**
 * @param {GameUpdate} update
 * @param {number} arrived
 */
function deadlineOf({ seconds_left }, arrived) {
  return seconds_left === null ? null : arrived + seconds_left * 1000;
}
