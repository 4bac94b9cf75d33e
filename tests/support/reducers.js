// Drives the page's reducers, which need no browser.

/** Freezes a value and all that it holds, so that a reducer which changes it throws. */
function frozen(value) {
  if (value instanceof Object && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Returns the state after these events, with the effects of the last. */
export function after(reduce, state, ...events) {
  return events.reduce((step, event) => ({ effects: [], ...reduce(frozen(step.state), frozen(event)) }), {
    state,
  });
}
