import assert from "node:assert/strict";
import { test } from "node:test";
import { GameText } from "../../src/reefloch/web/components/board/game-text.js";
import { fragmentOf, indexAt, stopsOf } from "../../src/reefloch/web/screens/replay/cursor.js";
import { chooseHabit } from "../../src/reefloch/web/screens/replay/habit.js";
import { listedMistakes } from "../../src/reefloch/web/screens/replay/mistakes.js";
import { costOf } from "../../src/reefloch/web/screens/replay/moments.js";
import { openReplay, reduce, subscriptions } from "../../src/reefloch/web/screens/replay/reducer.js";
import { joinProgress, lackingProgress } from "../../src/reefloch/web/storage/progress.js";
import { GAME, person, played, runScreen, scored } from "../support/screens.js";

const REPLAY = { stops: [2, 4, 7], facts: [0, 2, 3, 5].map((event) => played(event)) };
const WITH_RECAP = { ...REPLAY, facts: [scored(5)] };

/** Returns a replay at its first stop. A position is the number of events before it. */
function open(t, replay = REPLAY) {
  const known = {
    id: "abc",
    gameText: new GameText(GAME, [person("Ann"), person("Bo")], null),
    replay,
    pace: 650,
  };
  const first = () => openReplay(known, { events: 0, viewpoint: "all", about: 0 });
  const screen = runScreen(t, { first, reduce, subscriptions });
  screen.deliver = ({ place, stop, turns } = screen.take("fetch place").at(-1)) => {
    const fetched = { position: stop.events, beforeRecap: stop.recapSince ?? null };
    screen.dispatch({ type: "arrived", place, ...fetched, replay: turns ? { ...replay, facts: [] } : null });
  };
  screen.jump = (index, viewpoint) => screen.dispatch({ type: "jump", index, viewpoint });
  screen.go = (...place) => {
    screen.jump(...place);
    screen.deliver();
    return screen.state.snapshot;
  };
  screen.deliver();
  return screen;
}

const address = ({ state }) => fragmentOf(state, state.cursor);

test("a link's event leads to the last stop that is no later", () => {
  assert.deepEqual(
    [0, 2, 6, 99].map((events) => indexAt(stopsOf(REPLAY, []), events)),
    [0, 0, 1, 2],
  );
});

test("one step on has news to animate, and a jump has none", (t) => {
  const screen = open(t);
  const { news, previous } = screen.go(1);
  assert.deepEqual([news, previous, screen.take("animate").at(-1).beat], [REPLAY.facts.slice(1, 3), 2, 325]);
  screen.go(-5);
  assert.deepEqual([screen.go(99).news, address(screen)], [[], "#r=abc&at=7&seat=all"]);
});

test("a round's result is a stop of its own, from either side", (t) => {
  const screen = open(t, WITH_RECAP);
  for (const from of [1, 3]) {
    screen.go(from);
    const { news, previous } = screen.go(2);
    assert.deepEqual([news, previous], [[scored(5)], 4]);
  }
  const { stops } = screen.state;
  assert.deepEqual([address(screen), indexAt(stops, 7, true)], ["#r=abc&at=7&seat=all&recap", 2]);
  assert.deepEqual([screen.go(3).news, indexAt(stops, 7)], [[], 3]);
});

test("another viewpoint brings its own facts, and no news", (t) => {
  const screen = open(t);
  const { facts, previous } = screen.go(1, "0");
  assert.deepEqual([facts, previous, screen.go(2).facts], [[], null, []]);
});

test("a slow answer does not replace a later one", (t) => {
  const screen = open(t);
  screen.jump(1);
  screen.jump(2);
  for (const request of screen.take("fetch place").reverse()) screen.deliver(request);
  assert.equal(screen.state.snapshot.index, 2);
});

test("a failed step says so, stops playing, and leaves the cursor where it was", (t) => {
  const screen = open(t);
  screen.go(1);
  screen.dispatch({ type: "toggle playing" });
  screen.dispatch({ type: "failed", place: screen.state.cursor, problem: { code: "unreachable" } });
  assert.deepEqual(
    [screen.state.cursor.index, screen.state.playing, screen.take("toast").length],
    [1, false, 1],
  );
});

test("playing lingers on a recap, stops at the end, and starts again from the beginning", (t) => {
  const screen = open(t, WITH_RECAP);
  screen.dispatch({ type: "toggle playing" });
  for (const pause of [650, 5 * 650]) {
    screen.deliver();
    screen.wait(pause - 1);
    assert.deepEqual(screen.take("fetch place"), []);
    screen.wait(1);
  }
  screen.deliver();
  assert.deepEqual([screen.state.snapshot.index, screen.state.playing], [3, false]);
  screen.dispatch({ type: "toggle playing" });
  assert.equal(screen.state.cursor.index, 0);
});

test("the review is polled until it is ready, and what it has found never goes back", (t) => {
  const screen = open(t);
  const found = [{ event: 3, loss: 0.1 }];
  for (const [progress, mistakes] of [
    [0.5, found],
    [0.2, []],
  ]) {
    screen.dispatch({ type: "review", progress, result: null, mistakes });
    screen.wait(500);
  }
  assert.deepEqual([screen.state.review.progress, screen.state.review.mistakes], [0.5, found]);
  screen.dispatch({
    type: "review",
    progress: 1,
    result: { moves: [], seats: [{ best: null, costliest: [] }] },
    mistakes: [],
  });
  screen.wait(60_000);
  assert.deepEqual([screen.take("fetch review").length, screen.take("keep mistakes").length], [3, 1]);
});

for (const [code, requests] of Object.entries({ unreachable: 2, no_such_table: 1 })) {
  test(`after the problem "${code}", the review is asked for ${requests} times in all`, (t) => {
    const screen = open(t);
    screen.dispatch({ type: "review failed", problem: { code } });
    screen.wait(3000);
    assert.equal(screen.take("fetch review").length, requests);
  });
}

test("the position of each listed turn is fetched once", (t) => {
  const screen = open(t);
  const moves = [3, 4, 5].map((event) => ({ event, seat: 0, loss: 0.1 }));
  const seats = [{ best: { event: 2 }, costliest: [4] }];
  screen.dispatch({ type: "review", progress: 1, result: { moves, seats }, mistakes: [] });
  const fetched = () => screen.take("fetch moment").map(({ events }) => events);
  assert.deepEqual(fetched(), [2, 4]);
  screen.dispatch({ type: "moment", events: 4, position: {} });
  screen.dispatch({ type: "show all" });
  assert.deepEqual(fetched(), [3, 5]);
});

test("the replay stops playing while it asks whose seat to take", (t) => {
  const screen = open(t);
  screen.dispatch({ type: "toggle playing" });
  screen.dispatch({ type: "play on" });
  assert.deepEqual([screen.state.playing, screen.take("play on").length], [false, 1]);
});

test("the habit is the one that would have saved most over all the games", () => {
  const games = [{ dive: 0.25, keep: 0.375 }, { dive: 0.25, retired: 9 }, {}];
  assert.deepEqual(chooseHabit(games, ["keep", "dive"]), { code: "dive", saving: 0.5, helped: 2 });
  assert.equal(chooseHabit(games, ["win"]), null);
});

test("two devices' reviews join to the latest five of each game, and each counts once", () => {
  const reviewed = (game, ...dates) => ({
    reviews: Object.fromEntries(dates.map((at) => [`${game}${at}`, { game, at, seat: 0, habits: {} }])),
  });
  const known = joinProgress(reviewed("reef", 1, 2, 4, 6), reviewed("loch", 0));
  const both = joinProgress(reviewed("reef", 3, 5, 6), known);
  assert.deepEqual(Object.keys(both.reviews).sort(), ["loch0", "reef2", "reef3", "reef4", "reef5", "reef6"]);
  assert.deepEqual(lackingProgress(both, known).reviews, reviewed("reef", 3, 5).reviews);
  assert.equal(lackingProgress(both, both), null);
});

test("while the coach works, three mistakes show at most, and none is tiny or repeats another", () => {
  const found = Object.entries({ a1: 0.01, a2: 0.04, a3: 0.2, b1: 0.03, c1: 0.1, d1: 0.3 });
  const mistakes = found.map(([event, loss]) => ({ event, loss, seat: 0, reason: { code: event[0] } }));
  const shown = listedMistakes({ review: { about: 0, result: null, mistakes } });
  assert.equal(shown.map(({ event }) => event).join(), "a2,b1,c1");
});

test("a mistake's cost is a chance only if that is large enough to make it a mistake", (t) => {
  open(t);
  const cost = (loss, points) => costOf({ loss, points });
  assert.deepEqual(
    [cost(0.015, 3), cost(0.012, 3.2), cost(0.008, 0.1)],
    ["−2% chance to win", "−3 points", ""],
  );
});
