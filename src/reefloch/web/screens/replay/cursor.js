// Tracks which point of a replay is shown.

import { getReplay, getReplayPosition } from "../../net/api.js";

/** @import { Replay } from "../../net/protocol.js" */
/** @import { Fact, Position } from "../../net/shapes.js" */

/**
 * The game at one stop. `previous` and `news` are filled only after a single step forward.
 * @typedef {{position: Position, previous: Position | null, facts: Fact[], news: Fact[]}} Snapshot
 */

/** Moves between a replay's stops, the points at which it can pause, and fetches the position at each. */
export class ReplayCursor {
  /** The index of the stop that was asked for last. Its snapshot may not have arrived yet. */
  index = 0;
  /** @type {(Snapshot & {index: number}) | null} */
  snapshot = null;

  /**
   * @param {string} id
   * @param {Replay} replay
   * @param {string} viewpoint  a seat's number, or "all"
   */
  constructor(id, replay, viewpoint) {
    this.id = id;
    this.replay = replay;
    this.viewpoint = viewpoint;
  }

  /** How many events precede the current stop. */
  get events() {
    return this.replay.stops[this.index];
  }

  get last() {
    return this.replay.stops.length - 1;
  }

  /** The address fragment that links to the current stop and viewpoint. */
  get fragment() {
    return `#r=${this.id}&at=${this.events}&seat=${this.viewpoint}`;
  }

  /**
   * Returns the index of the last stop that is no later than `events`.
   * @param {number} events
   */
  indexAt(events) {
    return Math.max(
      0,
      this.replay.stops.findLastIndex((stop) => stop <= events),
    );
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
    const position = await getReplayPosition(this.id, events, viewpoint).catch((problem) => {
      if (fragment === this.fragment) Object.assign(this, shown);
      throw problem;
    });
    if (fragment !== this.fragment) return false;
    const stepped = !turned && this.snapshot?.index === this.index - 1 ? this.snapshot : null;
    const facts = this.replay.facts.filter((fact) => fact.event < events);
    const news = stepped ? facts.slice(stepped.facts.length) : [];
    this.snapshot = { index: this.index, position, previous: stepped?.position ?? null, facts, news };
    return true;
  }
}
