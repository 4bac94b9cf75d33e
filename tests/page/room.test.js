import assert from "node:assert/strict";
import { test } from "node:test";
import { CANCELLED } from "../../src/reefloch/web/net/table-connection.js";
import { storedArrangement } from "../../src/reefloch/web/screens/table/lobby/reducer.js";
import { mayVote } from "../../src/reefloch/web/screens/table/room/actions.js";
import { unreadLines } from "../../src/reefloch/web/screens/table/room/chat.js";
import { TableContext } from "../../src/reefloch/web/screens/table/room/context.js";
import { canOnlyWatch } from "../../src/reefloch/web/screens/table/room/notices.js";
import { BOT, OPEN_SEAT, person, tableScreen, update } from "../support/screens.js";

const LOBBY = { status: "waiting", host: true, seats: [person("Ann"), OPEN_SEAT] };

const hear = (screen, number, name, code = "said") =>
  screen.dispatch({ type: "chat", update: { lines: [{ number, name, code, text: "Hi" }], replace: false } });
const edit = (screen, changes) => screen.dispatch({ type: "edit chat", changes });
const unread = (screen) => unreadLines(new TableContext(screen.state));
const setTimer = (screen, timer) =>
  screen.dispatch({ type: "arrange", wanted: { ...storedArrangement(screen.state), timer } });
const answer = (screen, problem = null) => screen.dispatch({ type: "change answered", problem });
const plans = (screen) => screen.take("request").map(({ request }) => [request.timer, request.after]);

test("only others' new lines get a toast, and only while the chat is out of sight", (t) => {
  const screen = tableScreen(t);
  hear(screen, 1, "Bo"); // which came with the table
  screen.wait(1000);
  hear(screen, 2, "Ann");
  hear(screen, 3, "Bo");
  hear(screen, 3, "Bo");
  assert.deepEqual([screen.toasts(), unread(screen)], [["Bo: Hi"], 2]);
  edit(screen, { inSight: true });
  hear(screen, 4, "Bo");
  assert.deepEqual([screen.toasts(), unread(screen), screen.take("mark read").at(-1).number], [[], 0, 4]);
  hear(screen, 5, "Bo", "host_passed");
  assert.equal(screen.toasts().length, 1);
});

test("a shared device's line is signed by its writer, and comes back if it is refused", (t) => {
  const screen = tableScreen(t, { table: { yours: [0, 1] } });
  edit(screen, { draft: "Hello", writer: "1" });
  screen.dispatch({ type: "say" });
  const [{ request, answer }] = screen.take("request");
  assert.deepEqual(request, { type: "say", seat: 1, text: "Hello" });
  assert.deepEqual([screen.state.chat.draft, screen.state.chat.writer], ["", ""]);
  screen.dispatch({ ...answer, problem: { code: "too_fast" } });
  assert.equal(screen.state.chat.draft, "Hello");
});

test("someone who is removed loses the chat", (t) => {
  const screen = tableScreen(t);
  hear(screen, 1, "Bo");
  screen.change({ removed: true, yours: [] });
  assert.deepEqual([screen.state.chat.lines, screen.toasts()], [[], []]);
});

test("a request for a seat that ends without one was declined", (t) => {
  const screen = tableScreen(t, { table: { yours: [], asking: [1] } });
  screen.change({ asking: [] });
  assert.equal(screen.toasts().length, 1);
  screen.change({ asking: [1] });
  screen.change({ asking: [], yours: [1] });
  assert.deepEqual([screen.toasts(), screen.take("renew alerts").length], [[], 1]);
});

for (const [who, yours, expected] of [
  ["a spectator follows", [], ["next"]],
  ["a player is not taken to", [0], []],
]) {
  test(`${who} a rematch`, (t) => {
    const screen = tableScreen(t, { table: { yours } });
    screen.change({ rematch: "next" });
    screen.change({});
    assert.deepEqual(
      screen.take("go to table").map(({ id }) => id),
      expected,
    );
  });
}

test("the lobby lasts until the game's first update, and a draft outlasts it", (t) => {
  const screen = tableScreen(t, { table: LOBBY });
  edit(screen, { draft: "one" });
  screen.change({ status: "playing", seats: [person("Ann"), person("Bo")] });
  assert.notEqual(screen.state.lobby, null);
  screen.receive(update(0));
  assert.deepEqual([screen.state.lobby, screen.state.chat.draft], [null, "one"]);
});

test("a newcomer to a guarded table asks for a seat that nobody else has asked for", (t) => {
  const seats = [person("Ann"), { ...OPEN_SEAT, ask: 7 }, OPEN_SEAT];
  const screen = tableScreen(t, { table: { ...LOBBY, host: false, yours: [], guarded: true, seats } });
  screen.dispatch({ type: "sit", player: { name: "Cy" } });
  assert.deepEqual(screen.take("enter")[0].request, { type: "ask", seat: 2 });
});

test("the host's changes go one at a time, and the game starts after the last", (t) => {
  const screen = tableScreen(t, { table: LOBBY });
  for (const timer of [30, 60, 180]) setTimer(screen, timer);
  screen.dispatch({ type: "start" });
  assert.deepEqual(plans(screen), [[30, 1]]);
  screen.change({ after: 2 });
  answer(screen);
  assert.deepEqual(plans(screen), [[180, 2]]);
  answer(screen);
  assert.deepEqual([screen.moves(), screen.state.lobby.change], [["start"], null]);
});

test("a refused change drops the later ones, and the start", (t) => {
  const screen = tableScreen(t, { table: LOBBY });
  for (const timer of [30, 60]) setTimer(screen, timer);
  screen.dispatch({ type: "start" });
  answer(screen, { code: "stale" });
  assert.deepEqual([plans(screen), screen.state.lobby.change], [[[30, 1]], null]);
});

test("a plan from before someone sat down stays stale, so that it cannot unseat them", (t) => {
  const screen = tableScreen(t, { table: LOBBY });
  for (const timer of [30, 60]) setTimer(screen, timer);
  screen.change({ after: 3, seats: [person("Ann"), person("Bo")] });
  answer(screen);
  assert.deepEqual(plans(screen).at(-1), [60, 1]);
});

test("offline, the latest plan replaces the one in the outbox", (t) => {
  const screen = tableScreen(t, { table: LOBBY, device: { connected: false } });
  setTimer(screen, 30);
  screen.device.outbox = [{ type: "arrange", id: "1" }];
  setTimer(screen, 60);
  assert.equal(screen.take("cancel request")[0].id, "1");
  answer(screen, CANCELLED);
  assert.deepEqual(plans(screen).at(-1), [60, 1]);
});

test("a latecomer among strangers is not asked about stopping until they join in", (t) => {
  const seats = (awaits_round) => [{ ...person("Ann"), awaits_round }, person("Bo")];
  const screen = tableScreen(t, { table: { matched: true, yours: [0], seats: seats(true) } });
  assert.equal(mayVote(new TableContext(screen.state)), false);
  screen.change({ seats: seats(false) });
  assert.equal(mayVote(new TableContext(screen.state)), true);
});

const guest = (name, changes) => ({ name, presence: "here", key_start: null, ...changes });

test("a guest is told that they are watching, unless they could get a seat", (t) => {
  const table = { yours: [], guests: [guest("Cy", { key_start: "abc" })] };
  const { state } = tableScreen(t, { table });
  const isTold = (changes) =>
    canOnlyWatch(new TableContext({ ...state, table: { ...state.table, ...changes } }));
  const withBot = { seats: [person("Ann"), BOT] };
  assert.deepEqual([{}, { ...withBot, rated: true }].map(isTold), [true, true]);
  const others = [withBot, { ...LOBBY, host: false }, { asking: [1] }, { guests: [] }, { status: "over" }];
  assert.deepEqual(others.filter(isTold), []);
});

test("a rematch does not wait for a guest while the host is gone, or with no room for another seat", (t) => {
  const { state } = tableScreen(t, { table: { guests: [guest("Cy")], host_name: "Ann" } });
  const game = { ...state.game, players: [2, 3, 4, 5, 6] };
  const waits = (seats) =>
    new TableContext({ ...state, game, table: { ...state.table, seats } }).rematchNeedsLobby;
  const six = ["Ann", "Bo", "Di", "Ed", "Flo", "Gus"].map((name) => person(name, { presence: "here" }));
  assert.deepEqual([six.slice(0, 2), [...six.slice(0, 5), BOT]].map(waits), [true, true]);
  assert.deepEqual([six, [{ ...six[0], presence: "gone" }, six[1]]].map(waits), [false, false]);
});

test("a rematch waits for the guests who are here, but not for a host with no seat, or for strangers", (t) => {
  const guests = [guest("Cy"), guest("Di", { presence: "away" }), guest("Ed")];
  const screen = tableScreen(t, { table: { guests, host_name: "Ed" } });
  assert.deepEqual(new TableContext(screen.state).leftOut, [guests[0]]);
  screen.change({ among_strangers: true });
  assert.deepEqual(new TableContext(screen.state).leftOut, []);
});
