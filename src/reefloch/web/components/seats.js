// Shows seats by symbol and name.

import { h, picture } from "../dom/elements.js";
import { hasWord, t } from "../i18n/translate.js";

/**
 * Returns the address of a seat's symbol, which tells seats apart without relying on colour.
 * @param {number} seat
 */
export function symbolOf(seat) {
  return `#icon-seat-${seat}`;
}

/**
 * @param {number} seat
 * @param {string} name
 * @param {string | null} [level]  a word on the bot that plays the seat
 */
export function seatLabel(seat, name, level) {
  return h(
    "span",
    { class: `who seat-${seat}` },
    picture(symbolOf(seat), "symbol"),
    h("bdi", { translate: "no" }, name),
    level && h("small", { class: "level" }, level),
  );
}

/**
 * Translates a bot's name, which is an animal's.
 * @param {string} name
 */
export function botName(name) {
  return hasWord(`bot.${name}`) ? t(`bot.${name}`) : name;
}
