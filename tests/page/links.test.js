import assert from "node:assert/strict";
import { test } from "node:test";
import { readFragment } from "../../src/reefloch/web/net/fragment.js";
import { findInvitation } from "../../src/reefloch/web/screens/new-table/invitation-form.js";

const KEY = "k-_".repeat(8);

for (const tail of ["", ".", ")", "。", "%E3%80%82", "/", "%20and%20more", ">,"]) {
  test(`a link that ends in "${tail}" names the same table and key`, () => {
    assert.equal(readFragment(`#t=a-b_1${tail}`).get("t"), "a-b_1");
    assert.deepEqual([...readFragment(`#t=abc&amp;key=${KEY}${tail}`).values()], ["abc", KEY]);
    assert.equal(findInvitation(`Come (club.test/games/#t=abc${tail}`), "http://club.test/games/#t=abc");
  });
}

test("a field with no value is still there, and words alone are no invitation", () => {
  assert.deepEqual([...readFragment("#new=lochness&friends.").keys()], ["new", "friends"]);
  assert.equal(findInvitation("see you at eight"), null);
});
