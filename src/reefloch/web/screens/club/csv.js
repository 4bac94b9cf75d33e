// Writes tables as CSV that a spreadsheet opens safely.

/**
 * Returns rows as CSV. Text such as "=1+1", "007" or "May 21" gets an apostrophe in front, or a spreadsheet
 * would take it for a formula, a number or a date. The byte order mark tells Excel that the file is UTF-8.
 * @param {(string | number)[][]} rows
 */
export function toCsv(rows) {
  /** @param {string | number} value */
  const cell = (value) => {
    if (typeof value === "number" || value === "") return String(value);
    const isPlain = /^\p{L}/u.test(value) && !/^(true|false)$|^\p{L}+[ -]?\d{2,4}$/iu.test(value);
    return `"${isPlain ? "" : "'"}${value.replaceAll('"', '""')}"`;
  };
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
