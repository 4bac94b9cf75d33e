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
 * @property {(effect: Effect, dispatch: Dispatch<Event>, ended: AbortSignal, state: State) => unknown} run  does
 *   all the rest: requests, storage, timers, sounds, focus and history
 * @property {(state: State) => (Effect | false | null)[]} [subscriptions]  lists the effects that last, such as
 *   timers. Each is run when it enters the list, and its signal is aborted when it leaves.
 * @property {(state: State) => Partial<State>} [read]  returns what others own, such as the time and the stored settings.
 *   It is put into the state before each event.
 * @property {(effect: Effect) => Effect} [measure]  adds to an effect what it needs to know of the page as it
 *   was before the step is drawn
 */

/**
 * Starts a program, which draws into `root` until it is stopped. Events that come later are dropped.
 * @template State, Event, Effect
 * @param {Element} root
 * @param {Program<State, Event, Effect>} program
 * @returns {{dispatch: Dispatch<Event>, stop: () => void}}
 */
export function startProgram(root, { first, reduce, view, run, subscriptions, read, measure }) {
  const stopped = new AbortController();
  /** @type {Map<string, AbortController>} */
  const subscribed = new Map();
  /** Takes each event that has come in the middle of a step. @type {(() => void)[]} */
  const waiting = [];
  let busy = false;
  /** @type {State} */
  let state;

  /** @param {(Effect | false | null)[]} effects */
  function subscribe(effects) {
    const wanted = new Map(effects.flatMap((effect) => (effect ? [[JSON.stringify(effect), effect]] : [])));
    for (const [key, ended] of subscribed) if (!wanted.has(key) && subscribed.delete(key)) ended.abort();
    for (const [key, effect] of wanted) {
      if (subscribed.has(key)) continue;
      const ended = new AbortController();
      subscribed.set(key, ended);
      run(effect, dispatch, ended.signal, state);
    }
  }

  /** @param {Step<State, Effect>} step */
  function take({ state: next, effects = [] }) {
    busy = true;
    try {
      const measured = measure ? effects.map(measure) : effects;
      if (next !== state) {
        state = next;
        patch(root, view(state, dispatch));
        subscribe(subscriptions?.(state) ?? []);
      }
      const results = measured.map((effect) => run(effect, dispatch, stopped.signal, state));
      return results.some((result) => result instanceof Promise) ? Promise.all(results) : undefined;
    } finally {
      busy = false;
      waiting.shift()?.();
    }
  }

  /** @type {Dispatch<Event>} */
  function dispatch(event) {
    if (stopped.signal.aborted) return;
    if (busy) return new Promise((resolve) => waiting.push(() => resolve(dispatch(event))));
    return take(reduce(read ? { ...state, ...read(state) } : state, event));
  }

  function stop() {
    stopped.abort();
    subscribe([]);
  }

  take(first);
  return { dispatch, stop };
}

/**
 * Passes a state through several reducers, and gathers their effects. One that has nothing to do returns nothing.
 * @template State, Effect
 * @param {Step<State, Effect>} step
 * @param {((state: State) => Step<State, Effect> | false | undefined)[]} reducers
 * @returns {Step<State, Effect>}
 */
export function chain(step, ...reducers) {
  return reducers.reduce(({ state, effects = [] }, reducer) => {
    const next = reducer(state) || { state };
    return { state: next.state, effects: [...effects, ...(next.effects ?? [])] };
  }, step);
}
