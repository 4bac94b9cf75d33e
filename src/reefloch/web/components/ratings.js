// Puts ratings into words.

import { t } from "../i18n/translate.js";

/** @import { Rating } from "../net/protocol.js" */

/** @param {Rating} rating */
export function ratingText({ value, provisional }) {
  return t(provisional ? "rating.provisional" : "rating", { value });
}

/**
 * @param {Rating} before
 * @param {Rating} after
 */
export function signedChange(before, after) {
  const change = after.value - before.value;
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** @type {(before: Rating, after: Rating) => string} */
export const ratingChange = (before, after) => `${signedChange(before, after)} · ${ratingText(after)}`;
