// Joins two accounts of a player's progress with the puzzles, by the same rule as the server.

import { GAMES_WITH_MISTAKES } from "../generated/constants.js";

/** @import { Progress } from "../net/protocol.js" */

/**
 * Returns all that either has solved. A mistake that either has mended stays mended.
 * @param {Partial<Progress> | undefined} one
 * @param {Partial<Progress> | undefined} other
 * @returns {Progress}
 */
export function joinProgress(one, other) {
  const games = Object.entries({ ...other?.mistakes, ...one?.mistakes }).map(([replay, { events, at }]) => {
    const theirs = other?.mistakes?.[replay] ?? { events, at };
    const open = events.filter((event) => theirs.events.includes(event));
    return /** @type {const} */ ([replay, { events: open, at: Math.min(at, theirs.at) }]);
  });
  games.sort(([, a], [, b]) => b.at - a.at);
  return {
    solved: [...new Set([...(one?.solved ?? []), ...(other?.solved ?? [])])],
    daily: Math.max(one?.daily ?? 0, other?.daily ?? 0),
    mistakes: Object.fromEntries(games.slice(0, GAMES_WITH_MISTAKES)),
  };
}

/**
 * Returns what `known` lacks of `all`, or null if it lacks nothing.
 * @param {Progress} all
 * @param {Progress} known
 * @returns {Progress | null}
 */
export function lackingProgress(all, known) {
  const solved = all.solved.filter((puzzle) => !known.solved.includes(puzzle));
  const games = Object.entries(all.mistakes).filter(
    ([replay, { events }]) => events.length !== known.mistakes[replay]?.events.length,
  );
  const lacks = solved.length > 0 || games.length > 0 || all.daily > known.daily;
  return lacks ? { solved, daily: all.daily, mistakes: Object.fromEntries(games) } : null;
}
