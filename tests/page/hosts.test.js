import assert from "node:assert/strict";
import { test } from "node:test";
import { UNREACHABLE } from "../../src/reefloch/web/net/transport.js";
import { Hosts } from "../../src/reefloch/web/offline/beside-server/hosts.js";
import { DEVICE_FAILED } from "../../src/reefloch/web/offline/beside-server/local-host.js";
import { addKey, newSecret } from "../../src/reefloch/web/storage/keys.js";
import { currentPlayer, storePlayer } from "../../src/reefloch/web/storage/players.js";
import { joinProgress, lackingProgress } from "../../src/reefloch/web/storage/progress.js";
import { fakeBrowser } from "../support/fake-browser.js";

const KEY = "a".repeat(48);
const [DAY, FIRST_TRY] = [20_000, "878be6cc53d64101"]; // by `first_try_id` in players/career/voyages.py
const AGAINST_BOTS = { bots: [null, "easy"] };

/** Returns a function that makes a request. Each host answers with its own name as the id, and what it was asked. */
function pageWith({ isUp = true, isReady = true, isFull = false, tablesHere = [], heard = [] } = {}) {
  const answering = (id) => async (_, body) => JSON.stringify({ id, asked: JSON.parse(body) });
  const server = {
    isUp,
    check: async () => isUp,
    request: (path, body) => {
      if (!isUp) return Promise.reject(UNREACHABLE);
      heard.push([path, JSON.parse(body)]);
      return answering("server")(path, body);
    },
  };
  const local = {
    tables: new Set(),
    among: async (ids) => ids.filter((id) => tablesHere.includes(id)),
    request: isFull ? () => Promise.reject(DEVICE_FAILED) : answering("device"),
  };
  const hosts = new Hosts(server, local, { hasEngine: () => isReady, canBeginGames: async () => isReady });
  return async (path, body = {}) => JSON.parse(await hosts.request(path, JSON.stringify(body)));
}

test("a game that needs no server begins on a device that is ready and can save it", async (t) => {
  fakeBrowser(t);
  const games = { tables: AGAINST_BOTS, guides: {}, challenges: {}, deals: { key: KEY, day: DAY } };
  for (const [path, body] of Object.entries(games)) {
    const pages = [{}, { isUp: false }, { isReady: false }, { isFull: true }].map(pageWith);
    const ids = await Promise.all(pages.map(async (ask) => (await ask(path, body)).id));
    assert.deepEqual(ids, ["device", "device", "server", "server"], path);
  }
});

test("a rated game, a table for friends and an upload go to the server while it is there", async (t) => {
  fakeBrowser(t);
  const rated = { ...AGAINST_BOTS, rated: true };
  for (const request of [["tables", rated], ["tables", { bots: [null, null, "easy"] }], ["replays"]])
    assert.equal((await pageWith()(...request)).id, "server");
  assert.deepEqual(await pageWith({ isUp: false })("tables", rated), {
    id: "device",
    asked: { ...rated, rated: false },
  });
});

test("a day's first try is continued where it began, and after its end only practised", async (t) => {
  fakeBrowser(t);
  const player = storePlayer({ key: KEY, name: "Ann", avatar: null });
  const [deal, key] = [{ key: KEY, day: DAY }, newSecret()];
  addKey(FIRST_TRY, key);
  assert.equal((await pageWith()("deals", deal)).id, "server");
  for (const page of [{ isUp: false }, { tablesHere: [FIRST_TRY] }])
    assert.deepEqual(await pageWith(page)("deals", deal), { id: FIRST_TRY, key });
  storePlayer({ ...player, progress: { deals: { [DAY]: { stars: 1, score: 3 } } } });
  assert.deepEqual(await pageWith()("deals", deal), { id: "device", asked: { ...deal, again: true } });
});

test("a first try that begins on the device is reported at once, or with the next profile", async (t) => {
  for (const isUp of [true, false]) {
    fakeBrowser(t);
    storePlayer({ key: KEY, name: "Ann", avatar: null });
    const heard = [];
    const ask = pageWith({ isUp, heard, tablesHere: ["device"] });
    assert.equal((await ask("deals", { key: KEY, day: DAY })).id, "device");
    assert.deepEqual(heard, isUp ? [["players/progress", { key: KEY, begun_deals: [DAY] }]] : []);
    assert.deepEqual(lackingProgress(currentPlayer().progress, joinProgress({}, {})).begun_deals, [DAY]);
  }
});

test("a first try that another device has begun is not dealt again, with or without a signal", async (t) => {
  fakeBrowser(t);
  storePlayer({ key: KEY, name: "Ann", avatar: null, progress: { begun_deals: [DAY] } });
  const deal = { key: KEY, day: DAY };
  for (const page of [{}, { isUp: false }, { isReady: false }])
    await assert.rejects(pageWith(page)("deals", deal), { code: "deal_begun_elsewhere" });
  assert.equal((await pageWith()("deals", { ...deal, day: DAY + 1 })).id, "device");
  // Its own device has the table, even if it has lost the seat's key.
  assert.equal((await pageWith({ tablesHere: [FIRST_TRY] })("deals", deal)).id, "device");
});

test("an engine that never starts holds up a new game only until the server can take it", async (t) => {
  const { wait } = fakeBrowser(t);
  const server = { isUp: false, check: async () => true, request: async () => "server" };
  const hosts = new Hosts(server, {}, { hasEngine: () => true, canBeginGames: () => new Promise(() => {}) });
  const answers = [];
  hosts.request("tables", JSON.stringify(AGAINST_BOTS)).then((answer) => answers.push(answer));
  for (const isUp of [false, true]) {
    server.isUp = isUp;
    wait(15_000);
    await new Promise(setImmediate);
    assert.deepEqual(answers, isUp ? ["server"] : []);
  }
});
