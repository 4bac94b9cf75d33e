import assert from "node:assert/strict";
import { test } from "node:test";
import { pace } from "../../src/reefloch/web/storage/preferences.js";
import { stored } from "../../src/reefloch/web/storage/schema.js";
import { history, OWN_TURN, scored, tableScreen, update } from "../support/screens.js";

/** Returns a screen that has just shown event 0, with the times at which it shows later updates. */
function watch(t, { first = update(0), animation = 0 } = {}) {
  const times = [];
  const react = ({ type }, { device, chat }) => type === "animate" && times.push(device.now - chat.openedAt);
  const screen = tableScreen(t, { animation, react });
  screen.receive(first);
  times.length = 0;
  /** Adds events 1 to `count` at once, with `last` changing the last of them. */
  const receive = (count, last = {}) => {
    for (let event = 1; event <= count; event++) screen.receive(update(event, event === count ? last : {}));
  };
  return { screen, times, wait: screen.wait, receive };
}

for (const [name, pause] of Object.entries({ slow: 1200, normal: 650, fast: 250, instant: 0, odd: 650 })) {
  test(`at the stored pace "${name}", other seats' moves are ${pause} ms apart`, (t) => {
    const { screen, times, wait, receive } = watch(t);
    stored.pace.set(name);
    screen.device.pace = pace();
    receive(3);
    wait(5000);
    assert.deepEqual(times, [pause, 2 * pause, 3 * pause]);
  });
}

test("five long turns are shown one by one in under eight seconds", (t) => {
  const { times, wait, receive } = watch(t);
  receive(25, OWN_TURN); // which would take 16 s at the usual pace
  wait(8000);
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
  const { screen, times, wait, receive } = watch(t);
  const arrived = Date.now();
  receive(3, { ...OWN_TURN, seconds_left: 30 });
  wait(1000);
  assert.deepEqual(times, [80, 160, 240]);
  assert.equal(screen.state.play.pacing.deadline, arrived + 30_000);
});

test("the viewer's own move is shown at once", (t) => {
  const { times, receive } = watch(t, { first: update(0, OWN_TURN) });
  receive(2);
  assert.deepEqual(times, [0]);
});

test("nothing waits in a hidden tab", (t) => {
  const { screen, times, receive } = watch(t);
  screen.device.hidden = true;
  receive(3);
  assert.deepEqual(times, [0, 0, 0]);
});

test("a move waits for the last one's animation", (t) => {
  const { times, wait, receive } = watch(t, { animation: 2000 });
  receive(2);
  wait(5000);
  assert.deepEqual(times, [2000, 4000]);
});

test("an update waits for a recap to be read, while its turn timer runs", (t) => {
  const { screen, times, wait } = watch(t, { first: update(0, OWN_TURN) });
  screen.receive(update(1, { facts: [scored(1)] }), update(2, { seconds_left: 200 }));
  assert.equal(screen.state.play.pacing.deadline, Date.now() + 200_000);
  wait(10_000);
  screen.dispatch({ type: "dismiss" });
  wait(1000);
  assert.deepEqual(times, [0, 10_650]);
});

test("a whole history replaces the queue, and only what was missed is news", (t) => {
  const { screen, times, wait, receive } = watch(t);
  receive(2);
  screen.receive(history(3));
  wait(5000);
  assert.deepEqual(times, [0]);
  assert.deepEqual(
    screen.state.layout.spoken.map(([, sentence]) => sentence),
    ["Bo played 1.", "Bo played 2.", "Bo played 3."],
  );
  assert.equal(screen.state.play.pacing.facts.length, 4);
});

test("an undo drops the undone facts at once", (t) => {
  const { screen, wait, receive } = watch(t);
  receive(2);
  wait(1300);
  screen.receive(update(1, { first: 2, facts: [] }));
  assert.deepEqual(
    screen.state.play.pacing.facts.map((fact) => fact.event),
    [0, 1],
  );
});

test("a screen that was left shows no more", (t) => {
  const { screen, times, wait, receive } = watch(t);
  receive(2);
  screen.stop();
  wait(5000);
  assert.deepEqual(times, []);
});
