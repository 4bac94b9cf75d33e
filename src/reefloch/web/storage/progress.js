// Joins two accounts of a player's progress with the puzzles, stars and daily deals, by the same rule as the server.

import {
  BEGUN_DEALS_KEPT,
  DEALS_KEPT,
  DEALS_PER_REQUEST,
  GAMES_WITH_MISTAKES,
  RECENT_REVIEWS,
  REVIEWS_PER_REQUEST,
} from "../generated/constants.js";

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
  const begun = new Set([...(one?.begun_deals ?? []), ...(other?.begun_deals ?? [])]);
  return {
    solved: [...new Set([...(one?.solved ?? []), ...(other?.solved ?? [])])],
    daily: Math.max(one?.daily ?? 0, other?.daily ?? 0),
    mistakes: Object.fromEntries(games.slice(0, GAMES_WITH_MISTAKES)),
    stars: joinStars(one?.stars, other?.stars),
    deals: joinDeals(one?.deals, other?.deals),
    begun_deals: [...begun].sort((a, b) => a - b).slice(-BEGUN_DEALS_KEPT),
    reviews: latestReviews({ ...other?.reviews, ...one?.reviews }),
  };
}

/** @type {(reviews: NonNullable<Progress["reviews"]>) => Progress["reviews"]} */
function latestReviews(reviews) {
  const all = Object.entries(reviews).sort(([one, a], [other, b]) => b.at - a.at || (one < other ? 1 : -1));
  const later = (/** @type {number} */ index) =>
    all.slice(0, index).filter(([, { game }]) => game === all[index][1].game);
  return Object.fromEntries(all.filter((_, index) => later(index).length < RECENT_REVIEWS));
}

/** @type {(one?: Progress["stars"], other?: Progress["stars"]) => Progress["stars"]} */
function joinStars(one = {}, other = {}) {
  const games = Object.keys({ ...one, ...other }).map((game) => {
    const [ours = [], theirs = []] = [one[game], other[game]];
    const length = Math.max(ours.length, theirs.length);
    return [game, Array.from({ length }, (_, index) => ours[index] | theirs[index])];
  });
  return Object.fromEntries(games);
}

/**
 * Of two tries at one day the worse stands. An object lists keys that are numbers in their order.
 * @type {(one?: Progress["deals"], other?: Progress["deals"]) => Progress["deals"]}
 */
function joinDeals(one = {}, other = {}) {
  const days = Object.entries({ ...one, ...other }).map(([day, result]) => {
    const ours = one[day] ?? result;
    return [day, (ours.stars - result.stars || ours.score - result.score) < 0 ? ours : result];
  });
  return Object.fromEntries(days.slice(-DEALS_KEPT));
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
  const stars = Object.entries(all.stars ?? {}).filter(
    ([game, sets]) => `${sets}` !== `${known.stars?.[game]}`,
  );
  // More days than a request may hold follow with the next profiles that are loaded.
  const deals = Object.entries(all.deals ?? {}).filter(([day]) => !known.deals?.[day]);
  const begun = (all.begun_deals ?? []).filter((day) => !known.begun_deals?.includes(day));
  const reviews = Object.entries(all.reviews ?? {}).filter(([digest]) => !known.reviews?.[digest]);
  if (
    [solved, games, stars, deals, begun, reviews].every((each) => each.length === 0) &&
    all.daily <= known.daily
  )
    return null;
  return {
    solved,
    daily: all.daily,
    mistakes: Object.fromEntries(games),
    stars: Object.fromEntries(stars),
    deals: Object.fromEntries(deals.slice(-DEALS_PER_REQUEST)),
    begun_deals: begun,
    reviews: Object.fromEntries(reviews.slice(0, REVIEWS_PER_REQUEST)),
  };
}
