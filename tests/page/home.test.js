import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOfStatus, reduce as reduceSite } from "../../src/reefloch/web/offline/status.js";
import {
  reduce,
  secondsLeft,
  shelves,
  start,
  subscriptions,
} from "../../src/reefloch/web/screens/home/state.js";
import { tableWords } from "../../src/reefloch/web/screens/home/table-link.js";
import { reduce as reduceNewTable } from "../../src/reefloch/web/screens/new-table/screen.js";
import { after } from "../support/reducers.js";

const HOME = start({ players: [], dailyIsSolved: false, returning: true, now: 0, site: null }).state;

function table(id, fields = {}) {
  const seats = { yours: [0], names: ["Ann", "Otter"], bots: [null, "easy"], resigned: [], unclaimed: [] };
  return {
    id,
    status: "playing",
    played_at: 1,
    people: [true, false],
    your_move: false,
    ...seats,
    ...fields,
  };
}
const tables = (...tables) => ({ type: "tables", tables });
const ids = ({ state }) => state.tables.map(({ id }) => id);

test("the tables that wait for this person come first, and then the latest", () => {
  const loaded = tables(
    table("old"),
    table("new", { played_at: 9 }),
    table("stand-in", { bots: ["easy", "easy"] }),
    table("asked", { waits_for_you: "ask", played_at: 2 }),
    table("turn", { your_move: true, waits_for_you: "move" }),
  );
  assert.deepEqual(ids(after(reduce, HOME, loaded)), ["turn", "asked", "stand-in", "new", "old"]);
});

const shelved = ({ state }) =>
  Object.fromEntries(
    Object.entries(shelves(state)).map(([name, list]) => [name, list.map(({ id }) => id).join()]),
  );

test("the most pressing table is at the top, with any other at which a friend waits", () => {
  const turn = { your_move: true, waits_for_you: "move" };
  const loaded = tables(
    table("latest", { ...turn, played_at: 3 }),
    table("bots", { ...turn, played_at: 2 }),
    table("friend", { ...turn, people: [true, true] }),
    table("their turn", { people: [true, true] }),
    table("done", { status: "over", played_at: 9 }),
  );
  assert.deepEqual(shelved(after(reduce, HOME, loaded)), {
    top: "latest,friend",
    others: "bots,their turn",
    finished: "done",
    away: "",
  });
});

test("a turn's time runs down between refreshes, and by the second near its end", () => {
  const { state } = after(reduce, HOME, tables(table("a", { seconds_left: 200 })));
  const later = [0, 100_000, 300_000].map((now) => ({ ...state, now }));
  assert.deepEqual(
    later.map((each) => secondsLeft(each, state.tables[0])),
    [200, 100, null],
  );
  assert.deepEqual(
    later.map((each) => subscriptions(each).some(Boolean)),
    [false, true, false],
  );
});

test("a table that is put away keeps its place for an undo, and on the next visit has only its shelf", () => {
  const remove = { type: "unlist", table: "a", unlisted: true };
  const events = [tables(table("a", { played_at: 2 }), table("b")), remove];
  assert.deepEqual(after(reduce, HOME, ...events).effects, [remove]);
  const again = tables(table("a", { played_at: 2, unlisted: true }), table("b"));
  assert.deepEqual(shelved(after(reduce, HOME, ...events, again)), {
    top: "a",
    others: "b",
    finished: "",
    away: "a",
  });
  assert.deepEqual(shelved(after(reduce, HOME, again)), { top: "b", others: "", finished: "", away: "a" });
});

test("a failed refresh keeps the tables, and the next one clears its notice", () => {
  const failed = after(reduce, HOME, tables(table("a")), { type: "tables_failed", problem: "off" });
  assert.deepEqual([ids(failed), failed.state.problem], [["a"], "off"]);
  assert.equal(after(reduce, failed.state, tables()).state.problem, null);
});

test("the seats of a rematch and those with no player are claimed, once a visit", () => {
  const loaded = tables(
    table("claimed"),
    table("rematch", { invited: true }),
    table("old", { unclaimed: [0] }),
  );
  const claimed = ({ effects }) => effects[0].seats.map(({ table }) => table);
  assert.deepEqual(claimed(after(reduce, HOME, loaded)), ["rematch", "old"]);
  assert.deepEqual(claimed(after(reduce, HOME, loaded, loaded)), []);
});

test("the tables are fetched again once profiles, which bring keys, have arrived", () => {
  const effects = (profiles) => after(reduce, HOME, { type: "players", players: [], profiles }).effects;
  assert.deepEqual([effects([]), effects([{}])], [[], [{ type: "load_tables" }]]);
});

for (const [other, rated, hints, startsAtOnce] of [
  [{}, false, true, false],
  [{}, true, false, false],
  [{ bot: "easy" }, false, false, true],
]) {
  test(`a new table with ${JSON.stringify(other)}, rated ${rated}, has hints ${hints}`, () => {
    const game = {
      name: "lochness",
      options: [
        { name: "dummy", players: [2] },
        { name: "teams", players: [4] },
      ],
    };
    const setup = {
      seats: [{ person: 0 }, other],
      options: { dummy: true, teams: true },
      timer: 60,
      hints: true,
      rated,
    };
    const { effects } = after(
      reduceNewTable,
      { game, companions: {} },
      { type: "setup", setup },
      { type: "submit" },
    );
    const bots = [null, other.bot ?? null];
    const table = {
      game: "lochness",
      bots,
      options: { dummy: true },
      timer: 60,
      hints,
      rated,
      helping_hands: [],
      start_when_full: startsAtOnce,
    };
    assert.deepEqual(effects.at(-1), { type: "create", table, companions: [] });
  });
}

test("the site's second download counts only once it has got further than the first", () => {
  const progress = (share) => ({ type: "progress", share });
  const cut = [progress(0.5), { type: "changed", changes: { engine: "interrupted" } }, progress(0.25)];
  assert.deepEqual(after(reduceSite, { percent: 0 }, ...cut).state, { engine: "interrupted", percent: 50 });
  assert.deepEqual(after(reduceSite, { percent: 0 }, ...cut, progress(0.75)).state, {
    engine: "loading",
    percent: 75,
  });
});

test("after midnight, a refresh shows the daily puzzle as unsolved again", () => {
  const { state, effects } = reduce(
    { ...HOME, dailyIsSolved: true },
    { type: "refresh", players: [], dailyIsSolved: false },
  );
  assert.deepEqual([state.dailyIsSolved, effects], [false, [{ type: "load_tables" }]]);
});

test("a backup's tables or players turn a newcomer's screen into that of someone who returns", () => {
  const players = (players) => ({ type: "players", players, profiles: [] });
  const events = [tables(), players([]), tables(table("a", { guide: 1 })), tables(table("a")), players([{}])];
  const returning = events.map((event) => reduce({ ...HOME, returning: false }, event).state.returning);
  assert.deepEqual(returning, [false, false, false, true, true]);
});

test("with no signal the game that can go on is at the top, and a change of signal loads everything again", () => {
  const waits = table("server", { your_move: true, waits_for_you: "move", played_at: 9, cutOff: true });
  const { top, others } = shelves(after(reduce, HOME, tables(waits, table("here"))).state);
  assert.deepEqual(
    [top, others].map((shelf) => shelf.map(({ id }) => id)),
    [["here"], ["server"]],
  );
  const effects = (revision) =>
    reduce({ ...HOME, site: { revision: 1 } }, { type: "site", site: { revision } }).effects;
  assert.deepEqual([effects(1), effects(2)], [[], [{ type: "load_tables" }, { type: "load_players" }]]);
});

test("remembered tables stand in for a slow host's, claim no seat, and never replace its answer", () => {
  const waiting = { ...HOME, expectsTable: true };
  const remembered = { type: "remembered", tables: [table("old", { unclaimed: [0] })] };
  const early = after(reduce, waiting, remembered);
  assert.deepEqual([ids(early), early.state.expectsTable, early.state.claimed], [["old"], false, []]);
  assert.deepEqual(ids(after(reduce, waiting, tables(table("new")), remembered)), ["new"]);
});

test("beside a server, a kept engine's start shows only while a tap waits for it", () => {
  const kept = { hasScreen: true, atHome: true, offline: "ready", engine: "starting", server: "down" };
  const place = (changes) => placeOfStatus({ ...kept, ...changes });
  assert.deepEqual([{}, { atHome: false }, { engine: "failed", server: "up" }].map(place), [
    null,
    null,
    null,
  ]);
  for (const changes of [{ offline: "not_yet" }, { engine: "failed" }, { server: "none" }])
    assert.equal(place(changes), "at home");
  for (const changes of [{ isAwaited: true }, { server: "none", atHome: false }])
    assert.equal(place(changes), "over the page");
});

test("what waits to be sent is told apart by its table's game and other people", () => {
  const catalogue = { games: [{ name: "reef", words: { title: "Reef" } }] };
  const seats = { game: "reef", names: ["Ann", "Fred", "Otter"], people: [true, true, false] };
  const { state } = after(reduce, HOME, tables(table("a"), table("b", seats)));
  assert.deepEqual(
    ["b", "unknown"].map((id) => tableWords(catalogue, state, id)),
    [["Reef", "Fred"], []],
  );
});
