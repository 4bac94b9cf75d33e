import assert from "node:assert/strict";
import { test } from "node:test";
import { ReplayCursor } from "../../src/reefloch/web/screens/replay/cursor.js";

const REPLAY = { stops: [2, 4, 7], facts: [0, 2, 3, 5].map((event) => ({ code: "played", event })) };

/** Returns a cursor whose server answers with `answer(path)`, by default a position that names its path. */
function cursorWith(t, answer = async (path) => Response.json({ path }), replay = REPLAY) {
  t.mock.method(globalThis, "fetch", answer);
  return new ReplayCursor("abc", replay, "all", ["scored"]);
}

test("a link's event leads to the last stop that is no later", (t) => {
  const cursor = cursorWith(t);
  assert.deepEqual(
    [0, 2, 6, 99].map((events) => cursor.indexAt(events)),
    [0, 0, 1, 2],
  );
});

test("one step on has news to animate, and a jump has none", async (t) => {
  const cursor = cursorWith(t);
  await cursor.go(0);
  await cursor.go(1);
  assert.deepEqual(cursor.snapshot.news, REPLAY.facts.slice(1, 3));
  assert.equal(cursor.snapshot.previous.path, "api/replays/abc/positions/2?seat=all");
  await cursor.go(-5);
  await cursor.go(99);
  assert.deepEqual([cursor.fragment, cursor.snapshot.news], ["#r=abc&at=7&seat=all", []]);
});

test("a round's result is a stop of its own, from either side", async (t) => {
  const scored = { code: "scored", event: 5 };
  const cursor = cursorWith(t, undefined, { ...REPLAY, facts: [scored] });
  for (const from of [1, 3]) {
    await cursor.go(from);
    await cursor.go(2);
    const { isRecap, news, previous } = cursor.snapshot;
    assert.deepEqual(
      [isRecap, news, previous.path],
      [true, [scored], "api/replays/abc/positions/4?seat=all"],
    );
  }
  assert.deepEqual([cursor.fragment, cursor.indexAt(7, true)], ["#r=abc&at=7&seat=all&recap", 2]);
  await cursor.go(3);
  assert.deepEqual([cursor.snapshot.isRecap, cursor.snapshot.news, cursor.indexAt(7)], [false, [], 3]);
});

test("a slow answer does not replace a later one", async (t) => {
  const answers = [];
  const cursor = cursorWith(t, () => new Promise((resolve) => answers.push(resolve)));
  const [earlier, later] = [cursor.go(1), cursor.go(2)];
  answers[1](Response.json({}));
  assert.equal(await later, true);
  answers[0](Response.json({}));
  assert.deepEqual([await earlier, cursor.snapshot.index], [false, 2]);
});

test("a failed step leaves the cursor where it was", async (t) => {
  const cursor = cursorWith(t);
  await cursor.go(1);
  fetch.mock.mockImplementation(() => Promise.reject(new TypeError("Failed to fetch")));
  await assert.rejects(cursor.go(2), { code: "unreachable" });
  assert.equal(cursor.index, 1);
});
