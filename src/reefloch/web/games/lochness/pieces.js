import { h, picture, svg } from "../../lib/dom.js";
import { SEAT_SYMBOLS } from "../../lib/seats.js";
import { ART } from "./choices.js";

/**
 * A camera, drawn around the origin.
 * @param {number} seat
 * @param {number | string} points
 * @param {(string | boolean)[]} classes
 */
export function cameraShape(seat, points, ...classes) {
  return svg(
    "g",
    { class: ["camera", `seat-${seat}`, ...classes] },
    svg("path", { d: "M-12-9h5l2-4h10l2 4h5q3 0 3 3v14q0 3-3 3h-24q-3 0-3-3v-14q0-3 3-3z" }),
    svg("text", { x: -7, y: 5, "font-size": 10 }, SEAT_SYMBOLS[seat]),
    svg("text", { x: 5.5, y: 7, "font-size": 17 }, points),
  );
}

/**
 * @param {string | null} part  null for one that lies face down
 * @param {string} label
 * @param {number} [count]  shown on its back
 */
export function photo(part, label, count) {
  const face = part ? picture(`${ART}#${part}`) : h("span", { class: "blind" }, count ?? "?");
  return h("span", { class: "photo", role: "img", "aria-label": label }, face);
}
