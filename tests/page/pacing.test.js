import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacer } from "../../src/reefloch/web/screens/table/play/pacing.js";
import { writeStored } from "../../src/reefloch/web/storage/local.js";
import { fakeBrowser } from "../support/fake-browser.js";

const OWN_TURN = { legal_moves: ["end"], position: { to_move: 0 } };

/** Returns the update that tells seat 0 of one event, after which another seat is to move. */
function update(event, changes = {}) {
  const facts = [{ code: "played", event }];
  const waiting = { legal_moves: [], position: { to_move: 1 }, seconds_left: null };
  return { seat: 0, first: event, after: event + 1, facts, ...waiting, ...changes };
}

/** Returns a pacer that has just shown event 0, with the times and news of what it shows later. */
function watch(t, { first = update(0), animation = 0 } = {}) {
  const { wait } = fakeBrowser(t);
  const start = Date.now();
  const [times, news] = [[], []];
  const pacer = new Pacer((_, facts) => {
    times.push(Date.now() - start);
    news.push(facts.map((fact) => fact.event));
    return animation;
  });
  pacer.add(first);
  times.length = news.length = 0;
  /** Adds events 1 to `count` at once, with `last` changing the last of them. */
  const receive = (count, last = {}) => {
    for (let event = 1; event <= count; event++) pacer.add(update(event, event === count ? last : {}));
  };
  return { pacer, times, news, wait, receive };
}

for (const [pace, pause] of Object.entries({ slow: 1200, normal: 650, fast: 250, instant: 0, odd: 650 })) {
  test(`at the stored pace "${pace}", other seats' moves are ${pause} ms apart`, (t) => {
    const { times, wait, receive } = watch(t);
    writeStored("pace", pace);
    receive(3);
    wait(5000);
    assert.deepEqual(times, [pause, 2 * pause, 3 * pause]);
  });
}

test("five long turns are shown one by one in under eight seconds", (t) => {
  const { pacer, times, wait, receive } = watch(t);
  receive(25, OWN_TURN); // which would take 16 s at the usual pace
  wait(8000);
  assert.equal(pacer.behind, false);
  assert.equal(times.length, 25);
  assert.ok(times.every((time, index) => time - (times[index - 1] ?? 0) > 200));
});

test("a long queue goes twice as fast until ten moves are left", (t) => {
  const { times, wait, receive } = watch(t);
  receive(12);
  wait(1300);
  assert.deepEqual(times, [325, 650, 1300]);
});

test("a short turn timer hurries the moves before the viewer's turn, and runs from its arrival", (t) => {
  const { pacer, times, wait, receive } = watch(t);
  const arrived = Date.now();
  receive(3, { ...OWN_TURN, seconds_left: 30 });
  wait(1000);
  assert.deepEqual(times, [80, 160, 240]);
  assert.equal(pacer.deadline, arrived + 30_000);
});

test("the viewer's own move is shown at once", (t) => {
  const { times, receive } = watch(t, { first: update(0, OWN_TURN) });
  receive(2);
  assert.deepEqual(times, [0]);
});

test("nothing waits in a hidden tab", (t) => {
  const { times, receive } = watch(t);
  document.hidden = true;
  receive(3);
  assert.deepEqual(times, [0, 0, 0]);
});

test("a move waits for the last one's animation", (t) => {
  const { times, wait, receive } = watch(t, { animation: 2000 });
  receive(2);
  wait(5000);
  assert.deepEqual(times, [2000, 4000]);
});

test("a held update stays until it is released", (t) => {
  const { pacer, times, wait, receive } = watch(t);
  pacer.held = true;
  receive(1);
  wait(10_000);
  pacer.release();
  wait(1000);
  assert.deepEqual(times, [10_650]);
});

test("a whole history replaces the queue, and only what was missed is news", (t) => {
  const { pacer, news, wait, receive } = watch(t);
  receive(2);
  pacer.add(update(3, { first: 0, facts: [0, 1, 2, 3].map((event) => ({ code: "played", event })) }));
  wait(5000);
  assert.deepEqual(news, [[1, 2, 3]]);
  assert.equal(pacer.facts.length, 4);
});

test("an undo drops the undone facts at once", (t) => {
  const { pacer, wait, receive } = watch(t);
  receive(2);
  wait(1300);
  pacer.add(update(1, { first: 2, facts: [] }));
  assert.deepEqual(
    pacer.facts.map((fact) => fact.event),
    [0, 1],
  );
});

test("a stopped pacer shows no more", (t) => {
  const { pacer, times, wait, receive } = watch(t);
  receive(2);
  pacer.stop();
  wait(5000);
  assert.deepEqual(times, []);
});
