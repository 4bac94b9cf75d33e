import assert from "node:assert/strict";
import { test } from "node:test";
import { createTable, getCatalogue } from "../../src/reefloch/web/net/api.js";

test("a body is posted as JSON to a relative path, and the answer is parsed", async (t) => {
  const fetch = t.mock.method(globalThis, "fetch", async () => Response.json({ id: "abc" }));
  assert.deepEqual(await createTable({ game: "lochness" }), { id: "abc" });
  const [path, { method, body }] = fetch.mock.calls[0].arguments;
  assert.deepEqual([path, method, body], ["api/tables", "POST", '{"game":"lochness"}']);
});

const FAILURES = [
  ["the server's refusal", "too_fast", async () => Response.json({ code: "too_fast" }, { status: 429 })],
  ["no network", "unreachable", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["a proxy's error page", "unreachable", async () => new Response("<h1>Bad Gateway</h1>", { status: 502 })],
  ["a proxy's JSON", "unreachable", async () => Response.json({ error: "down" }, { status: 503 })],
  ["a hotel's login page", "unreachable", async () => new Response("<h1>Log in</h1>")],
];

for (const [failure, code, answer] of FAILURES) {
  test(`${failure} is reported as ${code}`, async (t) => {
    t.mock.method(globalThis, "fetch", answer);
    await assert.rejects(getCatalogue(), { code });
  });
}
