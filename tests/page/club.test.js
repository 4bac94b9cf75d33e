import assert from "node:assert/strict";
import { test } from "node:test";
import { replaced } from "../../src/reefloch/web/net/club-connection.js";
import { reduce as reducePlan } from "../../src/reefloch/web/screens/club/plan.js";
import { reduce } from "../../src/reefloch/web/screens/club/state.js";
import { missedAt } from "../../src/reefloch/web/screens/club/tv.js";
import { after } from "../support/reducers.js";

const [ANN, BO] = [{ key: "ann's key" }, { key: "bo's key" }];
const MEMBERS = [
  { id: "a", name: "Ann" },
  { id: "b", name: "Bo" },
];

function opened(link, loaded, ...events) {
  const state = { stage: "loading", link: { id: "club", invitation: "", screen: "", tv: false, ...link } };
  const known = {
    type: "loaded",
    profiles: [],
    problems: [],
    members: [],
    allAreIn: false,
    invited: null,
    ...loaded,
  };
  return after(reduce, state, known, ...events);
}
const visited = (...events) => opened({}, { members: [ANN, BO] }, ...events);
const updated = (tournament = null) => ({
  type: "updated",
  page: { you: "a", members: MEMBERS, tables: [], tournament },
  ids: { [ANN.key]: "a", [BO.key]: "b" },
});
const failed = (code) => ({ type: "lost", problem: { code } });
const types = ({ effects }) => effects.map(({ type }) => type);

for (const [who, link, loaded, stage] of [
  ["someone who starts a club", { id: "" }, {}, "form"],
  ["an invited newcomer", {}, { invited: {} }, "form"],
  ["an invited device with a member and another player", {}, { invited: {}, members: [ANN] }, "form"],
  ["an invited member", {}, { invited: {}, members: [ANN], allAreIn: true }, "club"],
  [
    "a member with a restore's link",
    {},
    { invited: { restores: "Bo" }, members: [ANN], allAreIn: true },
    "form",
  ],
  ["a TV", { screen: "secret", tv: true }, {}, "club"],
  [
    "a member whose place was given away",
    {},
    { profiles: [{ restorations: [{ club: { id: "club" } }] }] },
    "restored",
  ],
  ["a stranger", {}, {}, "failed"],
]) {
  test(`${who} gets the stage "${stage}"`, () => assert.equal(opened(link, loaded).state.stage, stage));
}

test("a member's address loses the invitation", () => {
  assert.ok(types(opened({ invitation: "secret" }, { members: [ANN] })).includes("hide_invitation"));
});

test("a change makes a new page, and leaves the old one as it was", () => {
  const page = { tables: [{ scores: [0, 0] }], members: MEMBERS };
  const changed = replaced(page, { path: ["tables", 0, "scores", 1], value: 3 });
  assert.deepEqual([changed.tables, page.tables], [[{ scores: [0, 3] }], [{ scores: [0, 0] }]]);
  assert.equal(changed.members, MEMBERS);
});

test("someone who leaves goes home, even if the club's farewell comes before its answer", () => {
  const command = { type: "remove", member: "a" };
  const left = [updated(), { type: "send", command }, failed("no_such_club")];
  assert.deepEqual(types(visited(...left)), []);
  assert.deepEqual(types(visited(...left, { type: "answered", command, answer: {} })), ["go_home"]);
  assert.deepEqual(types(visited(...left, { type: "answered", command })), ["reopen"]);
});

test("a lost connection keeps the page, while a refusal opens the screen again or ends a TV's", () => {
  assert.equal(visited(updated(), failed("unreachable")).state.visit.page.you, "a");
  assert.deepEqual(types(visited(updated(), failed("no_such_club"))), ["reopen"]);
  const { state } = opened({ screen: "secret", tv: true }, {}, updated(), failed("no_such_club"));
  assert.deepEqual(state, { stage: "failed", problem: { code: "screen_ended" } });
});

test("a round seats the members who have checked in and are still playing, but not on a TV", () => {
  const round = (present, points) =>
    updated({
      status: "playing",
      present,
      rounds: [
        [
          { id: "one", members: ["a"], points },
          { id: "two", members: ["b"] },
        ],
      ],
    });
  const seated = ({ effects }) =>
    effects.find(({ type }) => type === "take_seats")?.seated.map(({ table }) => table);
  assert.deepEqual(seated(visited(round(["a", "b"]))), ["one", "two"]);
  assert.deepEqual(seated(visited(round(["a"]))), ["one"]);
  assert.deepEqual(seated(visited(round(["a", "b"], [3]))), ["two"]);
  assert.deepEqual(seated(visited(round(["a", "b"]), { type: "go_to", table: "two" })), ["two"]);
  assert.equal(seated(opened({ tv: true }, { members: [ANN] }, round(["a"]))), undefined);
});

test("a command is sent as the member who is looking, unless another is named", () => {
  const sender = (player) => visited(updated(), { type: "send", command: {}, player }).effects[0].key;
  assert.deepEqual([sender(), sender(BO)], [ANN.key, BO.key]);
});

test("only someone who has removed themselves goes home", () => {
  const removed = (member, answer) =>
    types(visited(updated(), { type: "answered", command: { type: "remove", member }, answer }));
  assert.deepEqual([removed("a", {}), removed("b", {}), removed("a")], [["go_home"], [], []]);
});

test("a plan's tables shrink to what its game allows", () => {
  const small = { game: { name: "small", players: [2, 3], options: [] }, options: { other: true } };
  const plan = { timer: null, rated: true, rounds: 3, size: 5 };
  const { effects } = after(reducePlan, plan, { type: "change", changes: small }, { type: "submit" });
  assert.deepEqual(effects, [
    { type: "plan", game: "small", options: {}, timer: null, rated: true, rounds: 3, table_size: 3 },
  ]);
});

test("a table waits for a member only while it is their move, they are gone, and no bot plays for them", () => {
  const missed = (to_move, bots) => {
    const members = MEMBERS.map((each) => ({ ...each, here: each.id === "a" }));
    return missedAt({ members, tables: [{ id: "t", to_move, bots }] }, { id: "t", members: ["a", "b"] })
      ?.name;
  };
  assert.deepEqual(
    [missed(1, [null, null]), missed(0, [null, null]), missed(1, [null, "medium"])],
    ["Bo", undefined, undefined],
  );
});

test("someone who has a day for their turn has not gone", () => {
  const members = MEMBERS.map((each) => ({ ...each, here: false }));
  const page = { members, tables: [{ id: "t", to_move: 1, bots: [null, null] }] };
  const missed = (timer) =>
    missedAt({ ...page, tournament: { timer } }, { id: "t", members: ["a", "b"] })?.name;
  assert.deepEqual([missed(600), missed(86_400)], ["Bo", undefined]);
});

test("only a rated game with no timer waits for a restored member who is here", () => {
  const members = MEMBERS.map((each) => ({ ...each, here: true, without_seat: true }));
  const page = { members, tables: [{ id: "t", to_move: 1, bots: [null, null] }] };
  const missed = (tournament) => missedAt({ ...page, tournament }, { id: "t", members: ["a", "b"] })?.name;
  const tournaments = [{ rated: true }, { rated: true, timer: 60 }, { rated: false }];
  assert.deepEqual(tournaments.map(missed), ["Bo", undefined, undefined]);
});
