import assert from "node:assert/strict";
import { test } from "node:test";
import { useTransport } from "../../src/reefloch/web/net/api.js";
import { forgetDeletedTables } from "../../src/reefloch/web/net/tables.js";
import {
  addKey,
  keysFor,
  newSecret,
  ownTables,
  storeKeys,
  unlist,
} from "../../src/reefloch/web/storage/keys.js";
import { storedNames, writeStored } from "../../src/reefloch/web/storage/local.js";
import { removeSurplus, stored } from "../../src/reefloch/web/storage/schema.js";
import { fakeBrowser, setGlobals } from "../support/fake-browser.js";

test("a value is stored as JSON under the page's prefix, and false is not taken for missing", (t) => {
  fakeBrowser(t);
  stored.sound.set(false);
  assert.deepEqual({ ...localStorage }, { "reefloch.sound": "false" });
  assert.equal(stored.sound.get(), false);
});

test("a missing or damaged value gives the default", (t) => {
  fakeBrowser(t);
  localStorage.setItem("reefloch.theme", "{");
  assert.deepEqual([stored.theme.get(), stored.pace.get()], ["auto", "normal"]);
});

test("a value of another type gives the default", (t) => {
  fakeBrowser(t);
  const key = newSecret();
  for (const [name, value] of Object.entries({ language: 7, "table.a": [], "table.b": { keys: [key, 3] } })) {
    writeStored(name, value);
  }
  assert.deepEqual([stored.language.get(), keysFor("a"), keysFor("b")], ["", [], [key]]);
});

test("a table keeps its twelve newest keys, each once, and nothing that is not a key", (t) => {
  fakeBrowser(t);
  const keys = Array.from({ length: 13 }, newSecret);
  for (const key of [...keys, keys[12], "short", "<".repeat(30)]) addKey("abc", key);
  assert.deepEqual(keysFor("abc"), keys.slice(1));
});

test("the tables with keys are listed, last visited first", (t) => {
  const { wait } = fakeBrowser(t);
  for (const table of ["old", "left", "new"]) {
    addKey(table, newSecret());
    wait(1);
  }
  storeKeys("left", []);
  storeKeys("watched", []);
  assert.deepEqual(ownTables(), ["new", "old"]);
  assert.equal(localStorage.getItem("reefloch.table.watched"), null);
});

const DAY = 86_400_000;

/** Opens the page on a server that has only these tables. */
function visitServerWith(...ids) {
  const request = async (_, body) =>
    JSON.stringify(ids.filter((id) => id in JSON.parse(body).tables).map((id) => ({ id })));
  useTransport({ request });
  return forgetDeletedTables();
}

test("a table is removed whole once it has been unvisited for a year, and then missing for 90 days", async (t) => {
  const { wait } = fakeBrowser(t);
  for (const table of ["gone", "kept"]) addKey(table, newSecret());
  for (const table of ["gone", "kept"]) unlist(table, true);
  stored.seen("gone").set(4);
  for (const id of ["gone", "lochness"]) stored.explained(id).set(["camera"]);
  for (const days of [200, 166, 89]) {
    wait(days * DAY);
    await visitServerWith("kept");
    assert.equal(keysFor("gone").length, 1);
  }
  wait(2 * DAY);
  await visitServerWith("kept");
  assert.deepEqual(storedNames(), ["table.kept", "explained.lochness"]);
});

test("a table that comes back from a backup keeps its keys, as do all while the server is off", async (t) => {
  const { wait } = fakeBrowser(t);
  addKey("restored", newSecret());
  for (const tables of [[], ["restored"], []]) {
    wait(400 * DAY);
    await visitServerWith(...tables);
  }
  wait(400 * DAY);
  useTransport({ request: () => Promise.reject(new Error("off")) });
  await assert.rejects(forgetDeletedTables());
  assert.deepEqual(ownTables(), ["restored"]);
});

test("what is beyond its bound is removed, but nothing about a table with a key", (t) => {
  fakeBrowser(t);
  const numbers = [...Array(1001).keys()].map(String);
  for (const table of numbers) stored.read(table).set(1);
  addKey("1000", newSecret());
  stored.different.set(numbers);
  writeStored("unread.1000", 3);
  removeSurplus();
  assert.deepEqual([stored.read.ids().length, stored.read("1000").get()], [101, 1]);
  assert.deepEqual(stored.different.get(), numbers.slice(1));
  assert.ok(!storedNames().includes("unread.1000"));
});

// This one comes last, as the page's fallback cannot be emptied.
test("keys last for the visit where the browser refuses storage", (t) => {
  fakeBrowser(t);
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  setGlobals({ localStorage: new Proxy({}, { get: refuse, ownKeys: refuse }) });
  const key = newSecret();
  addKey("private", key);
  assert.deepEqual([keysFor("private"), keysFor("other"), ownTables()], [[key], [], ["private"]]);
});
