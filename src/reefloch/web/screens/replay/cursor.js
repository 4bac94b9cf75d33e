// Tracks which point of a replay is shown.

import { getReplay, getReplayPosition } from "../../net/api.js";

/** @import { Replay } from "../../net/protocol.js" */
/** @import { Fact, Position } from "../../net/shapes.js" */

/**
 * The game at one stop. `previous` and `news` are filled only at a recap, and after a single step forward.
 * @typedef {{position: Position, previous: Position | null, facts: Fact[], news: Fact[]}} Snapshot
 *
 * A point at which a replay can pause. A recap shows the reveal or result that led to the same `events`.
 * @typedef {{events: number, recapSince?: number}} Stop
 */

/** Moves between a replay's stops, and fetches the position at each. */
export class ReplayCursor {
  /** The index of the stop that was asked for last. Its snapshot may not have arrived yet. */
  index = 0;
  /** @type {(Snapshot & {index: number, isRecap: boolean}) | null} */
  snapshot = null;

  /**
   * @param {string} id
   * @param {Replay} replay
   * @param {string} viewpoint  a seat's number, or "all"
   * @param {string[]} recapCodes  of the facts that make up a round's result
   */
  constructor(id, replay, viewpoint, recapCodes) {
    this.id = id;
    this.replay = replay;
    this.viewpoint = viewpoint;
    const results = replay.facts.filter(({ code }) => recapCodes.includes(code)).map(({ event }) => event);
    /** @type {Stop[]} */
    this.stops = replay.stops.flatMap((events, index) => {
      const since = replay.stops[index - 1];
      const hasResult = results.some((event) => since <= event && event < events);
      return hasResult ? [{ events, recapSince: since }, { events }] : [{ events }];
    });
  }

  /** How many events precede the current stop. */
  get events() {
    return this.stops[this.index].events;
  }

  get last() {
    return this.stops.length - 1;
  }

  /** The address fragment that links to the current stop and viewpoint. */
  get fragment() {
    const recap = this.stops[this.index].recapSince ? "&recap" : "";
    return `#r=${this.id}&at=${this.events}&seat=${this.viewpoint}${recap}`;
  }

  /**
   * Returns the index of the last stop that is no later than `events`, or of the recap just before it.
   * @param {number} events
   */
  indexAt(events, recap = false) {
    const index = this.stops.findLastIndex((stop) => stop.events <= events);
    return Math.max(0, recap && this.stops[index - 1]?.recapSince ? index - 1 : index);
  }

  /**
   * Moves to a stop and fetches its snapshot. If that fails, the cursor returns to the one on show.
   * @param {number} index
   * @param {string} viewpoint
   * @returns {Promise<boolean>} false if another stop has been asked for meanwhile
   */
  async go(index, viewpoint = this.viewpoint) {
    const turned = viewpoint !== this.viewpoint;
    const replay = turned ? await getReplay(this.id, viewpoint) : this.replay;
    const shown = { replay: this.replay, viewpoint: this.viewpoint, index: this.snapshot?.index ?? 0 };
    Object.assign(this, { replay, viewpoint, index: Math.max(0, Math.min(this.last, index)) });
    const { fragment, events } = this;
    const { recapSince } = this.stops[this.index];
    const [position, beforeRecap] = await Promise.all([
      getReplayPosition(this.id, events, viewpoint),
      recapSince ? getReplayPosition(this.id, recapSince, viewpoint) : null,
    ]).catch((problem) => {
      if (fragment === this.fragment) Object.assign(this, shown);
      throw problem;
    });
    if (fragment !== this.fragment) return false;
    const stepped = !turned && this.snapshot?.index === this.index - 1 && !this.snapshot.isRecap;
    const previous = beforeRecap ?? (stepped ? (this.snapshot?.position ?? null) : null);
    const facts = this.replay.facts.filter((fact) => fact.event < events);
    const news = previous ? facts.filter((fact) => fact.event >= this.stops[this.index - 1].events) : [];
    this.snapshot = { index: this.index, isRecap: Boolean(recapSince), position, previous, facts, news };
    return true;
  }
}
