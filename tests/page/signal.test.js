import assert from "node:assert/strict";
import { test } from "node:test";
import { UNREACHABLE } from "../../src/reefloch/web/net/transport.js";
import { Signal } from "../../src/reefloch/web/offline/beside-server/signal.js";

/** Returns a signal to a server that takes `line.answer` ms over a request, and `line.probe` over a check. */
function signalOver(t, line) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const after = (ms, value) => new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms, value));
  const changes = [];
  const signal = new Signal(
    { request: () => after(line.answer, "answer") },
    () => after(line.probe, true),
    (isUp) => changes.push(isUp),
  );
  /** Returns what has become of a request after so many seconds. */
  async function outcome(seconds) {
    let result = "waiting";
    const note = (value) => {
      result = value;
    };
    signal.request("puzzles").then(note, note);
    for (let tick = 0; tick < seconds * 10; tick++) {
      t.mock.timers.tick(100);
      await new Promise(setImmediate);
    }
    return result;
  }
  return { outcome, changes };
}

test("a request on a dead connection fails within five seconds, and the next works once it lives", async (t) => {
  const line = { answer: Infinity, probe: Infinity };
  const { outcome, changes } = signalOver(t, line);
  assert.equal(await outcome(5), UNREACHABLE);
  Object.assign(line, { answer: 100, probe: 100 });
  assert.equal(await outcome(1), "answer");
  assert.deepEqual(changes, [false, true]);
});

test("a server that thinks for long is waited for", async (t) => {
  const { outcome, changes } = signalOver(t, { answer: 30_000, probe: 100 });
  assert.deepEqual([await outcome(31), changes], ["answer", []]);
});

test("a very slow network is taken for a dead one only once", async (t) => {
  const { outcome, changes } = signalOver(t, { answer: 5000, probe: 5000 });
  assert.deepEqual(
    [await outcome(7), await outcome(12), await outcome(12)],
    [UNREACHABLE, "answer", "answer"],
  );
  assert.deepEqual(changes, [false, true]);
});
