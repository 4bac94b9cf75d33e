// Checks that names stay text in a spreadsheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toCsv } from "../../src/reefloch/web/screens/club/csv.js";

for (const [name, cell] of [
  ["Ann", '"Ann"'],
  ["さくら", '"さくら"'],
  ['Bo "the, Eel"', '"Bo ""the, Eel"""'],
  ...["=1+1", "+49", "-x", "@Cy", "007", "May 21", "TRUE"].map((name) => [name, `"'${name}"`]),
]) {
  test(`${name} stays text`, () => assert.equal(toCsv([[1, name, 7.2, ""]]), `\uFEFF1,${cell},7.2,\r\n`));
}
