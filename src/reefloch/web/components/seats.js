import { h, picture } from "../dom/elements.js";
import { hasWord, t } from "../i18n/translate.js";

/** Colour is never the only sign of whose a piece is. @param {number} seat */
export function symbolOf(seat) {
  return `icons.svg#seat-${seat}`;
}

/**
 * @param {number} seat
 * @param {string} name
 */
export function seatLabel(seat, name) {
  return h("span", { class: `who seat-${seat}` }, picture(symbolOf(seat), "symbol"), h("bdi", {}, name));
}

/** Bots are named after animals, which have other names in other languages. @param {string} name */
export function botName(name) {
  return hasWord(`bot.${name}`) ? t(`bot.${name}`) : name;
}
