// Runs a screen or a dialog as a function of one state, in the manner of the Elm architecture.

import { patch } from "./patch.js";

/**
 * What an event leads to: the next state, and the effects to carry out once that is drawn.
 * @template State, Effect
 * @typedef {{state: State, effects?: Effect[]}} Step
 */

/**
 * Hands an event to the reducer. If that starts anything asynchronous, it returns a promise of its end, for
 * which a button waits.
 * @template Event
 * @typedef {(event: Event) => unknown} Dispatch
 */

/**
 * @template State, Event, Effect
 * @typedef {object} Program
 * @property {Step<State, Effect>} first
 * @property {(state: State, event: Event) => Step<State, Effect>} reduce  changes nothing, and reads nothing else
 * @property {(state: State, dispatch: Dispatch<Event>) => import("./elements.js").Child} view  only builds nodes
 * @property {(effect: Effect, dispatch: Dispatch<Event>, stopped: AbortSignal) => unknown} run  does all the
 *   rest: requests, storage, timers, sounds, focus and history
 */

/**
 * Starts a program, which draws into `root` until it is stopped. Events that come later are dropped.
 * @template State, Event, Effect
 * @param {Element} root
 * @param {Program<State, Event, Effect>} program
 * @returns {{dispatch: Dispatch<Event>, stop: () => void}}
 */
export function startProgram(root, { first, reduce, view, run }) {
  const stopped = new AbortController();
  /** @type {State} */
  let state;

  /** @param {Step<State, Effect>} step */
  function take({ state: next, effects = [] }) {
    if (next !== state) {
      state = next;
      patch(root, view(state, dispatch));
    }
    const results = effects.map((effect) => run(effect, dispatch, stopped.signal));
    return results.some((result) => result instanceof Promise) ? Promise.all(results) : undefined;
  }

  /** @type {Dispatch<Event>} */
  const dispatch = (event) => (stopped.signal.aborted ? undefined : take(reduce(state, event)));

  take(first);
  return { dispatch, stop: () => stopped.abort() };
}
