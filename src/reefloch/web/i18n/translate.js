import { readStored } from "../storage/local.js";

/** @import { Words } from "../net/protocol.js" */

/**
 * @typedef {object} TextContext  what a sentence needs besides its values
 * @property {Words} [words]  a game's, which come before the shared ones
 * @property {string[]} [names]  by seat
 * @property {number | null} [reader]  the seat that is spoken to
 *
 * @typedef {(key: string, values?: Record<string, any>) => string} Say
 */

export const LANGUAGES = { en: "English", ja: "日本語", de: "Deutsch" };
const SEAT_FIELDS = ["seat", "target", "seats"];
const FIELD = /\{(\w+)(?:\?([^:}]*)(?::([^}]*))?)?\}/g;

/** @type {Words} */
let shared = {};

/** The one chosen here, or else the browser's first that we speak. */
export function language() {
  const wishes = [readStored("language", ""), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((wish) => Object.hasOwn(LANGUAGES, wish)) ?? "en";
}

/** @param {Words} words */
export function useWords(words) {
  shared = words;
}

/**
 * @param {string} key
 * @param {Words} words
 */
export function hasWord(key, words = {}) {
  return key in words || key in shared;
}

/**
 * Fills in the sentence `key`, by the conventions of the terminal's `say`. For grammar's sake there is one
 * more: `{seat?hast:hat}` picks by whether that seat is the reader's, and `{seat?dich}` by default names it.
 * @param {string} key
 * @param {Record<string, any>} values
 * @param {TextContext} textContext
 */
export function t(key, values = {}, { words = {}, names = [], reader = null } = {}) {
  /** @param {string} entry */
  const look = (entry) => words[entry] ?? shared[entry];
  /** @type {(field: string, value: any) => string} */
  const spell = (field, value) => {
    if (Array.isArray(value)) return value.map((item) => spell(field, item)).join(shared["list.comma"]);
    if (SEAT_FIELDS.includes(field)) return names[value] ?? String(value);
    return look(`${field}.${value}`) ?? String(value);
  };
  const hidden = Object.values(values).includes(null) && look(`${key}.hidden`);
  const one = (values.count === 1 || values.points === 1) && look(`${key}.one`);
  const sentence = hidden || one || look(key);
  if (sentence === undefined) console.error(`No words for ${key}`);
  return (sentence ?? key).replace(FIELD, (_, field, ifReader, otherwise) =>
    ifReader !== undefined && values[field] === reader
      ? ifReader
      : (otherwise ?? spell(field, values[field])),
  );
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A refusal, or any other error, as a sentence.
 * @param {any} problem
 * @param {TextContext} textContext
 */
export function errorText(problem, textContext = {}) {
  const key = `refusal.${problem.code}`;
  const reason = hasWord(key, textContext.words) ? t(key, problem.details, textContext) : problem.message;
  return `${capitalised(reason)}${shared["list.stop"] ?? "."}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const units = /** @type {const} */ ([
    ["days", 86400],
    ["hours", 3600],
    ["minutes", 60],
  ]);
  const [unit, size] = units.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ["seconds", 1];
  return t(`time.${unit}`, { count: Math.round(seconds / size) });
}
