import assert from "node:assert/strict";
import { test } from "node:test";
import { CANCELLED } from "../../src/reefloch/web/net/table-connection.js";
import { BOT, history, OWN_TURN, person, tableScreen, update } from "../support/screens.js";

const REFUSAL = { code: "illegal" };
const EMPTY_TURN = { ...OWN_TURN, legal_moves: ["end"] };

function ownTurn(t, settings, changes) {
  const screen = tableScreen(t, settings);
  screen.receive(update(0, { ...OWN_TURN, ...changes }));
  return screen;
}

/** Has the table refuse the last request. */
function refuse(screen, problem = REFUSAL) {
  screen.dispatch({ ...screen.take("request").at(-1).answer, problem });
}

test("a move names the position and the seat that it is for", (t) => {
  const screen = ownTurn(t);
  screen.scene().play("a");
  assert.deepEqual(screen.take("request")[0].request, { type: "move", move: "a", after: 1, seat: 0 });
});

test("a move is shown for two seconds, can be taken back, and is then sent by itself", (t) => {
  const screen = ownTurn(t);
  screen.scene().playSoon("Playing a.", "a");
  screen.wait(1999);
  assert.equal(screen.scene().proposed, "a");
  screen.dispatch({ type: "cancel" });
  screen.wait(5000);
  assert.deepEqual([screen.scene().proposed, screen.moves()], [null, []]);
  screen.scene().playSoon("Playing a.", "a");
  screen.wait(2000);
  assert.deepEqual([screen.scene().proposed, screen.moves()], ["a", ["a"]]);
});

test("a change of mind starts the countdown afresh", (t) => {
  const screen = ownTurn(t);
  screen.scene().playSoon("", "a");
  screen.wait(1500);
  screen.scene().playSoon("", "b");
  screen.wait(1999);
  assert.deepEqual(screen.moves(), []);
  screen.wait(5000);
  assert.deepEqual(screen.moves(), ["b"]);
});

for (const [name, hurry] of Object.entries({
  "a second tap": (screen) => screen.scene().playSoon("", "a"),
  "leaving the table": (screen) => screen.dispatch({ type: "leaving" }),
  "hiding the tab": (screen) => {
    screen.device.hidden = true;
    screen.dispatch({ type: "visibility" });
  },
})) {
  test(`${name} sends the move at once, and only once`, (t) => {
    const screen = ownTurn(t);
    screen.scene().playSoon("", "a");
    hurry(screen);
    assert.deepEqual(screen.moves(), ["a"]);
    screen.wait(5000);
    assert.deepEqual(screen.moves(), []);
  });
}

test("nothing waits with the setting off, unless there is a choice to make", (t) => {
  const screen = ownTurn(t, { device: { confirms: false } });
  screen.scene().propose("Which?", ["a"], ["b"]);
  assert.deepEqual(screen.moves(), []);
  screen.dispatch({ type: "cancel" });
  screen.scene().propose("Sure?", ["a"]);
  assert.deepEqual(screen.moves(), ["a"]);
});

test("the last seconds of a turn skip the countdown, but not a question", (t) => {
  const screen = ownTurn(t, {}, { seconds_left: 4 });
  screen.scene().propose("Sure?", ["a"]);
  screen.scene().playSoon("", "b");
  assert.deepEqual(screen.moves(), ["b"]);
});

test("a question offers only the legal moves, and waits for its answer", (t) => {
  const screen = ownTurn(t);
  screen.scene().propose("Which?", ["illegal", "No"], ["b", "Yes"]);
  screen.wait(60_000);
  assert.deepEqual([screen.state.play.proposal.options, screen.moves()], [[["b", "Yes"]], []]);
  screen.scene().propose("Which?", ["b"]);
  assert.deepEqual(screen.moves(), ["b"]);
});

test("an illegal move is sent at once, so that the table says why", (t) => {
  const screen = ownTurn(t);
  screen.scene().playSoon("", "illegal");
  assert.deepEqual(screen.moves(), ["illegal"]);
});

test("a refusal takes back a move that had counted down, and keeps what was only picked", (t) => {
  const screen = ownTurn(t);
  screen.scene().pick({ card: "a" });
  screen.scene().play("a");
  refuse(screen);
  assert.deepEqual(screen.scene().picked, { card: "a" });
  screen.scene().playSoon("", "a");
  screen.wait(2000);
  refuse(screen);
  assert.deepEqual([screen.scene().picked, screen.scene().proposed], [{}, null]);
});

test("a countdown outlasts a reconnection to the same position, and no other", (t) => {
  const screen = ownTurn(t);
  screen.scene().playSoon("", "a");
  screen.receive(history(0, OWN_TURN));
  assert.equal(screen.scene().proposed, "a");
  screen.receive(history(1, OWN_TURN));
  screen.wait(5000);
  assert.deepEqual([screen.scene().proposed, screen.moves()], [null, []]);
});

test("while a move is on its way, no other is sent and it cannot be cancelled", (t) => {
  const screen = ownTurn(t, { device: { outbox: [{ type: "move", id: "1" }] } });
  screen.scene().play("b");
  screen.dispatch({ type: "undo" });
  screen.dispatch({ type: "cancel" });
  assert.deepEqual([screen.moves(), screen.toasts(), screen.take("cancel request")], [[], [], []]);
});

test("a tap on the position that a move has brought counts, even before that move's answer", (t) => {
  const screen = ownTurn(t);
  screen.device.outbox = [{ type: "move", id: "1", after: screen.state.play.pacing.shown.after }];
  screen.scene().play("a");
  screen.receive(history(1, OWN_TURN));
  screen.scene().play("b");
  assert.deepEqual(screen.moves(), ["b"]);
});

test("a move that waits for the connection says so, and can be cancelled", (t) => {
  const screen = ownTurn(t);
  screen.scene().propose("Sure?", ["a"]);
  screen.scene().play("a");
  Object.assign(screen.device, { connected: false, outbox: [{ type: "move", id: "1" }] });
  screen.scene().pick({ card: "b" });
  assert.deepEqual([screen.toasts().length, screen.scene().picked], [1, {}]);
  screen.dispatch({ type: "cancel" });
  assert.deepEqual(screen.take("cancel request"), [{ type: "cancel request", id: "1" }]);
  refuse(screen, CANCELLED);
  assert.equal(screen.scene().proposed, null);
});

test("a tap out of turn says why, and that goes away when the turn comes", (t) => {
  const screen = tableScreen(t);
  screen.receive(update(0));
  screen.scene().play("a");
  assert.deepEqual([screen.toasts(), screen.moves()], [["It is not your turn yet."], []]);
  screen.receive(update(1, OWN_TURN));
  assert.deepEqual([screen.scene().moves, screen.take("withdraw toast")], [[], []]);
  screen.wait(650);
  assert.equal(screen.take("withdraw toast")[0].text, "It is not your turn yet.");
});

test("a guided game lets only its own move through", (t) => {
  const screen = ownTurn(t, {}, { guided_move: "a" });
  screen.scene().play("b");
  assert.match(screen.toasts()[0], /where the hand points/);
  screen.scene().play("a");
  assert.deepEqual(screen.moves(), ["a"]);
});

test("against bots an empty turn ends by itself, and is left to the player if that is refused", (t) => {
  const screen = ownTurn(t, { table: { seats: [person("Ann"), BOT] } }, EMPTY_TURN);
  screen.wait(3 * 650 - 1);
  assert.deepEqual([screen.scene().moves, screen.moves()], [[], []]);
  screen.wait(1);
  refuse(screen);
  screen.wait(60_000);
  assert.deepEqual([screen.scene().moves, screen.moves()], [["end"], []]);
});

test("among people that is a choice, and takes as long as thinking", (t) => {
  const screen = ownTurn(t, {}, EMPTY_TURN);
  assert.deepEqual([screen.scene().moves, screen.take("timer")], [["end"], []]);
  screen.device.endsEmptyTurns = true;
  screen.dispatch({ type: "refresh" });
  const [{ ms, spread }] = screen.take("timer");
  screen.wait(ms);
  assert.deepEqual([ms, spread, screen.moves()], [2000, 4000, ["end"]]);
});

test("on a shared device an empty turn is never ended for its player", (t) => {
  const screen = ownTurn(t, { table: { yours: [0, 1] }, device: { endsEmptyTurns: true } }, EMPTY_TURN);
  screen.wait(60_000);
  assert.deepEqual(screen.moves(), []);
});

test("the board is told of a move that the rules refuse, until the player tries something else", (t) => {
  const screen = ownTurn(t);
  const refuse = (code) => {
    screen.scene().play("x");
    screen.dispatch({ ...screen.take("request")[0].answer, problem: { code } });
    return screen.scene().refused;
  };
  assert.deepEqual([refuse("storage_failed"), refuse("does_not_follow")], [null, "x"]);
  screen.scene().pick({ card: "a" });
  assert.equal(screen.scene().refused, null);
});
