// Stores which puzzles are solved, and the player's own mistakes that come back as puzzles.

import { readStored, storedNames, writeStored } from "./local.js";

const [SOLVED, MISTAKES] = ["solved.", "mistakes."];
const DAY_MS = 86_400_000;

/** @typedef {{replay: string, event: number}} OwnMistake */

/** Returns the number of today's date on this device's calendar, counted from 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {string} puzzle */
export const isSolved = (puzzle) => readStored(SOLVED + puzzle, false);

/** @param {string} puzzle */
export const markSolved = (puzzle) => writeStored(SOLVED + puzzle, true);

export const dailyIsSolved = () => readStored("daily", 0) === today();

/** @param {number} day */
export const markDailySolved = (day) => writeStored("daily", day);

/**
 * Keeps the mistakes of a game's first review. A later one must not bring back those that are mended.
 * @param {string} replay
 * @param {number[]} events
 */
export function keepMistakes(replay, events) {
  if (events.length > 0 && readStored(MISTAKES + replay, null) === null)
    writeStored(MISTAKES + replay, { events, at: Date.now() });
}

/**
 * @param {string} replay
 * @returns {{events: number[], at: number}}
 */
const mistakesIn = (replay) => ({ events: [], at: 0, ...readStored(MISTAKES + replay, {}) });

/**
 * Returns the mistakes that are not mended yet, those of the latest game first.
 * @returns {OwnMistake[]}
 */
export function ownMistakes() {
  return storedNames()
    .flatMap((name) => (name.startsWith(MISTAKES) ? name.slice(MISTAKES.length) : []))
    .map((replay) => ({ replay, ...mistakesIn(replay) }))
    .sort((one, other) => other.at - one.at)
    .flatMap(({ replay, events }) => events.map((event) => ({ replay, event })));
}

/**
 * Forgets one of a game's mistakes, or all of them.
 * @param {string} replay
 * @param {number} [event]
 */
export function dropMistakes(replay, event) {
  const { events, at } = mistakesIn(replay);
  if (at) writeStored(MISTAKES + replay, { events: events.filter((each) => each !== (event ?? each)), at });
}
