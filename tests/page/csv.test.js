// Checks that names stay text in a spreadsheet, and numbers stay numbers in the reader's country.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toCsv } from "../../src/reefloch/web/screens/club/csv.js";

for (const [name, cell] of [
  ["Ann", '"Ann"'],
  ["さくら", '"さくら"'],
  ['Bo "the, Eel"', '"Bo ""the, Eel"""'],
  ...["=1+1", "+49", "-x", "@Cy", "007", "May 21", "TRUE"].map((name) => [name, `"'${name}"`]),
]) {
  test(`${name} stays text`, () =>
    assert.equal(toCsv([[1, name, 7.2, ""]], "en-GB"), `\uFEFF1,${cell},7.2,\r\n`));
}

const ROW = [["Dr. A; B, C", 1234.5, -0.25]];
const [POINT, COMMA, SWISS] = [",1234.5,-0.25", ";1234,5;-0,25", ";1234.5;-0.25"];
const LOCALES = { de: COMMA, "de-AT": COMMA, fr: COMMA, "en-DE": COMMA, "de-CH": SWISS, "it-CH": SWISS };

for (const [locale, numbers] of [
  ...Object.entries(LOCALES),
  ...["en-US", "ja", "es-MX", "ar-EG", "en-US@posix"].map((locale) => [locale, POINT]),
]) {
  test(`a browser in ${locale} gets its spreadsheet's marks`, () => {
    Object.defineProperty(globalThis, "navigator", { value: { language: locale }, configurable: true });
    assert.equal(toCsv(ROW), `\uFEFF"Dr. A; B, C"${numbers}\r\n`);
  });
}
