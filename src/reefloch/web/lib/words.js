/** @import { Words } from "../types.js" */

const SEAT_FIELDS = ["seat", "target", "seats"];

/** @type {Words} */
const shared = {};

/** @param {Words} words */
export function addWords(words) {
  Object.assign(shared, words);
}

/**
 * Fills in the sentence `key`, by the same conventions as the terminal's `say`.
 * @param {string} key
 * @param {Record<string, any>} values
 * @param {Words} own  a game's words, which come before the shared ones
 * @param {string[]} names  by seat
 */
export function t(key, values = {}, own = {}, names = []) {
  /** @param {string} entry */
  const look = (entry) => own[entry] ?? shared[entry];
  /** @type {(field: string, value: any) => string} */
  const spell = (field, value) => {
    if (Array.isArray(value)) return value.map((item) => spell(field, item)).join(", ");
    if (SEAT_FIELDS.includes(field)) return names[value] ?? String(value);
    return look(`${field}.${value}`) ?? String(value);
  };
  const hidden = Object.values(values).includes(null) && look(`${key}.hidden`);
  const one = (values.count === 1 || values.points === 1) && look(`${key}.one`);
  return (hidden || one || look(key) || key).replace(/\{(\w+)\}/g, (_, field) => spell(field, values[field]));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A refusal, or any other error, as a sentence.
 * @param {any} problem
 * @param {Words} own
 * @param {string[]} names
 */
export function explain(problem, own = {}, names = []) {
  const key = `refusal.${problem.code}`;
  const reason = key in own || key in shared ? t(key, problem.details, own, names) : problem.message;
  return `${capitalised(reason)}.`;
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
