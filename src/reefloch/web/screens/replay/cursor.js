// Finds the points at which a replay can pause, and works out the game at each.

/** @import { Replay } from "../../net/protocol.js" */
/** @import { Event, Place, Snapshot, State, Stop } from "./types.js" */

/**
 * @param {Replay} replay
 * @param {string[]} recapCodes  of the facts that make up a round's result
 * @returns {Stop[]}
 */
export function stopsOf({ facts, stops }, recapCodes) {
  const results = facts.filter(({ code }) => recapCodes.includes(code)).map(({ event }) => event);
  return stops.flatMap((events, index) => {
    const since = stops[index - 1];
    const hasResult = results.some((event) => since <= event && event < events);
    return hasResult ? [{ events, recapSince: since }, { events }] : [{ events }];
  });
}

/**
 * Returns the index of the last stop that is no later than `events`, or of the recap just before it.
 * @param {Stop[]} stops
 * @param {number} events
 */
export function indexAt(stops, events, recap = false) {
  const index = stops.findLastIndex((stop) => stop.events <= events);
  return Math.max(0, recap && stops[index - 1]?.recapSince ? index - 1 : index);
}

/**
 * Returns the stop on show, or the first one asked for until that has arrived.
 * @param {State} state
 */
export const shownStop = ({ stops, snapshot, cursor }) => stops[(snapshot ?? cursor).index];

/**
 * Returns the address fragment that links to a place.
 * @param {State} state
 * @param {Place} place
 */
export function fragmentOf({ id, stops }, { index, viewpoint }) {
  return `#r=${id}&at=${stops[index].events}&seat=${viewpoint}${stops[index].recapSince ? "&recap" : ""}`;
}

/**
 * @param {Place} one
 * @param {Place} other
 */
export const isSamePlace = (one, other) => one.index === other.index && one.viewpoint === other.viewpoint;

/**
 * Returns the snapshot of a place that has been fetched.
 * @param {State} state
 * @param {Extract<Event, {type: "arrived"}>} arrival
 * @returns {Snapshot}
 */
export function snapshotOf({ stops, snapshot, replay }, { place, position, beforeRecap, ...arrival }) {
  const { index } = place;
  const stepped =
    snapshot && isSamePlace(snapshot, { ...place, index: index - 1 }) && !stops[index - 1].recapSince;
  const previous = beforeRecap ?? (stepped ? snapshot.position : null);
  const facts = (arrival.replay ?? replay).facts.filter((fact) => fact.event < stops[index].events);
  const news = previous ? facts.filter((fact) => fact.event >= stops[index - 1].events) : [];
  return { ...place, position, previous, facts, news };
}
