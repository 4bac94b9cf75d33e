import { h } from "./dom.js";

/** Colour is never the only sign of whose a piece is. */
export const SEAT_SYMBOLS = ["●", "■", "▲", "◆", "★", "✚"];

/**
 * @param {number} seat
 * @param {string} name
 */
export function seatLabel(seat, name) {
  return h(
    "span",
    { class: `who seat-${seat}` },
    h("span", { class: "symbol", "aria-hidden": true }, SEAT_SYMBOLS[seat]),
    h("bdi", {}, name),
  );
}
