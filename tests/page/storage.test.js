import assert from "node:assert/strict";
import { test } from "node:test";
import { addKey, keysFor, newSecret, ownTables, storeKeys } from "../../src/reefloch/web/storage/keys.js";
import { readStored, writeStored } from "../../src/reefloch/web/storage/local.js";
import { fakeBrowser, setGlobals } from "../support/fake-browser.js";

test("a value is stored as JSON under the page's prefix, and false is not taken for missing", (t) => {
  fakeBrowser(t);
  writeStored("sound", false);
  assert.deepEqual({ ...localStorage }, { "reefloch.sound": "false" });
  assert.equal(readStored("sound", true), false);
});

test("a missing or damaged value gives the default", (t) => {
  fakeBrowser(t);
  localStorage.setItem("reefloch.theme", "{");
  assert.deepEqual([readStored("theme", "auto"), readStored("pace", "normal")], ["auto", "normal"]);
});

test("a value of another type gives the default", (t) => {
  fakeBrowser(t);
  const key = newSecret();
  for (const [name, value] of Object.entries({ language: 7, "table.a": [], "table.b": { keys: [key, 3] } })) {
    writeStored(name, value);
  }
  assert.deepEqual([readStored("language", ""), keysFor("a"), keysFor("b")], ["", [], [key]]);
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
