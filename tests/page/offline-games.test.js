import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseBackup } from "../../src/reefloch/web/components/backups/file.js";
import { sha256 } from "../../src/reefloch/web/components/backups/sha256.js";
import { UNREACHABLE } from "../../src/reefloch/web/net/transport.js";
import { eraseDeleted, noteCopies } from "../../src/reefloch/web/offline/beside-server/deletions.js";
import { handOverFinishedGames } from "../../src/reefloch/web/offline/beside-server/handover.js";
import { addKey, newSecret } from "../../src/reefloch/web/storage/keys.js";
import {
  currentPlayer,
  forgetPlayer,
  newPlayerKey,
  storePlayer,
} from "../../src/reefloch/web/storage/players.js";
import { dropMistakes, keepMistakes, ownMistakes } from "../../src/reefloch/web/storage/puzzles.js";
import { fakeBrowser } from "../support/fake-browser.js";

/** Returns an engine with these games, of which the last ended first. Those named "open" go on. */
function engineWith(...ids) {
  for (const id of ids) addKey(id, newSecret());
  const summary = (id) => ({ id, status: id === "open" ? "playing" : "over", played_at: -ids.indexOf(id) });
  return {
    request: async (path, body) =>
      JSON.stringify(
        path === "summaries" ? Object.keys(JSON.parse(body).tables).map(summary) : [[0, path.split("/")[1]]],
      ),
  };
}

/** Returns a server that notes each game, and answers as `answers` says for it, or else takes it. */
function serverThat(answers = {}) {
  const sent = [];
  const request = async (_, body) => {
    const [[, id]] = JSON.parse(body).log;
    sent.push(id);
    const answer = answers[id] ?? { table: `server's ${id}`, waiting: [] };
    if (answer.code) throw answer;
    return JSON.stringify(answer);
  };
  return { sent, request };
}

test("finished games are sent once, the oldest first, and a refused one holds up no other", async (t) => {
  fakeBrowser(t);
  const local = engineWith("late", "open", "faulty", "early");
  const server = serverThat({ faulty: { code: "unplayable_game" } });
  assert.deepEqual(await handOverFinishedGames(local, server), ["early", "late"]);
  assert.deepEqual(await handOverFinishedGames(local, server), []);
  assert.deepEqual(server.sent, ["early", "faulty", "late"]);
});

test("a game whose answer was lost is sent again, after the others", async (t) => {
  fakeBrowser(t);
  const local = engineWith("next", "lost");
  assert.deepEqual(await handOverFinishedGames(local, serverThat({ lost: UNREACHABLE })), []);
  assert.deepEqual(await handOverFinishedGames(local, serverThat()), ["next", "lost"]);
});

test("a shared game is sent again once its other player is back on the device", async (t) => {
  fakeBrowser(t);
  const local = engineWith("shared");
  const server = serverThat({ shared: { table: "there", waiting: [{ player: "bo" }] } });
  for (const _ of [1, 2]) await handOverFinishedGames(local, server);
  storePlayer({ key: newPlayerKey(), id: "bo", name: "Bo", avatar: null });
  for (const _ of [1, 2]) await handOverFinishedGames(local, server);
  assert.deepEqual(server.sent, ["shared", "shared"]);
});

test("a game's mistakes open from its log here, and go to other devices under the server's id", async (t) => {
  fakeBrowser(t);
  storePlayer({ key: newPlayerKey(), id: "bo", name: "Bo", avatar: null });
  const server = serverThat({ before: { table: "there", waiting: [] } });
  keepMistakes("before", [3, 5]);
  await handOverFinishedGames(engineWith("before", "after"), server);
  keepMistakes("after", [7]);
  dropMistakes("before", 3);
  const shared = Object.entries(currentPlayer().progress.mistakes).map(([id, { events }]) => [id, events]);
  assert.deepEqual(Object.fromEntries(shared), { before: [], there: [5], "server's after": [7] });
  assert.deepEqual(
    ownMistakes()
      .map(({ replay, event }) => `${replay} ${event}`)
      .sort(),
    ["after 7", "before 5"],
  );
});

test("only a player whom the server has deleted is erased here, until that has worked", async (t) => {
  fakeBrowser(t);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => storePlayer({ key: newPlayerKey(), name }));
  const copy = ({ key }) => key.slice(0, 22).repeat(2);
  const [asked, erased] = [[], []];
  const server = async (_, body) => {
    asked.push(JSON.parse(body).keys);
    return JSON.stringify({ keys: asked.at(-1).filter((key) => key !== copy(cy)) });
  };
  const local = async (path, body) => {
    if (erased.push([path, JSON.parse(body).key]) === 1) throw { code: "device_failed" };
    return "null";
  };
  const device = { hasEngine: () => true, changed() {} };
  const hosts = { server: { isUp: true, request: server }, local: { request: local }, device };
  noteCopies();
  for (const player of [bo, cy]) forgetPlayer(player);
  for (const _ of [1, 2, 3]) await eraseDeleted(hosts);
  assert.deepEqual(asked, [[copy(bo), copy(cy)], [copy(bo), copy(cy)], [copy(cy)]]);
  assert.deepEqual(erased, Array(2).fill(["players/delete", copy(bo)]));
  assert.ok(!asked.flat().includes(copy(ann)));
});

test("the page's SHA-256 is Node's, at every length of the last block", () => {
  for (let length = 0; length < 200; length++) {
    const text = `${"ö".repeat(length % 3)}${"x".repeat(length)}`;
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("the page reads the releases' backups, and says what is wrong with other files", () => {
  const read = (path) => readFileSync(new URL(`../stored/${path}`, import.meta.url), "utf8");
  const file = read("0.2.0/site/backup.json");
  for (const text of [file, read("schema-3/backup.json"), JSON.stringify(JSON.parse(file), null, 2)])
    assert.deepEqual(parseBackup(text).tables, JSON.parse(text).tables);
  const faulty = [
    file.slice(0, -9),
    file.replace("spikes", "spiked"),
    file.replace('"format": 1', '"format": 2'),
    read("0.2.0/lochness.json"),
    "null",
  ];
  const faults = ["damaged", "damaged", "too_new", "is_record", "not_a_backup"];
  assert.deepEqual(faulty.map(parseBackup), faults);
});
