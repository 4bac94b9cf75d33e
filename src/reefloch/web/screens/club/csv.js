// Writes tables as CSV that a spreadsheet opens safely.

/**
 * Returns the marks that Excel expects between cells and before decimals, which depend on the country.
 * @param {string} locale
 */
function marksOf(locale) {
  try {
    const decimal = (0.5).toLocaleString(locale).includes(",") ? "," : ".";
    // Switzerland and Liechtenstein have semicolons even where they write a decimal point.
    return { decimal, separator: decimal === "," || /-(CH|LI)\b/i.test(locale) ? ";" : "," };
  } catch {
    return { decimal: ".", separator: "," }; // some browsers give a tag that is not valid, such as en-US@posix
  }
}

/**
 * Returns rows as CSV. Text such as "=1+1", "007" or "May 21" gets an apostrophe in front, or a spreadsheet
 * would take it for a formula, a number or a date. The byte order mark tells Excel that the file is UTF-8.
 * @param {(string | number)[][]} rows
 * @param {string} [locale]  the browser's, as a spreadsheet follows the computer and not the page's language
 */
export function toCsv(rows, locale = navigator.language) {
  const { decimal, separator } = marksOf(locale);
  /** @param {string | number} value */
  const cell = (value) => {
    if (typeof value === "number" || value === "") return String(value).replace(".", decimal);
    const isPlain = /^\p{L}/u.test(value) && !/^(true|false)$|^\p{L}+[ -]?\d{2,4}$/iu.test(value);
    return `"${isPlain ? "" : "'"}${value.replaceAll('"', '""')}"`;
  };
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}
