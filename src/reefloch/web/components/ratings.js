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

/**
 * Names the new rating first, since a bare change would be taken for the game's score.
 * @param {Rating} before
 * @param {Rating} after
 */
export function ratingChange(before, after) {
  const change = after.value - before.value;
  if (change === 0) return ratingText(after);
  return `${ratingText(after)} · ${t(change < 0 ? "rating.down" : "rating.up", { value: Math.abs(change) })}`;
}
