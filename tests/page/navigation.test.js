import assert from "node:assert/strict";
import { test } from "node:test";
import { followAddress, setAddress } from "../../src/reefloch/web/dom/navigation.js";
import { fakeBrowser, setGlobals } from "../support/fake-browser.js";

test("a screen that notes its place in the address does not undo a move to another screen", (context) => {
  const { fire } = fakeBrowser(context);
  const replaceState = (_state, _title, fragment) => Object.assign(location, { href: fragment });
  setGlobals({ history: { state: null, replaceState } });
  const shown = [];
  followAddress(() => shown.push(location.href));
  setAddress("#r=a&at=1");
  assert.equal(location.href, "#r=a&at=1");
  location.href = "#t=b";
  setAddress("#r=a&at=2");
  fire("hashchange");
  assert.deepEqual(shown, ["#t=b"]);
});
