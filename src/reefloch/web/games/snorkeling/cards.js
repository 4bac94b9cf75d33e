import { svg } from "../../lib/dom.js";

export const ART = "games/snorkeling/art.svg";
const SYMBOLS = /** @type {Record<string, string>} */ ({ R: "♥", Y: "☀", G: "♣", B: "≈", P: "✿" });

/**
 * @param {string | null} name  such as "R3"; null for a lanternfish
 * @param {boolean} arriving
 */
export function cardFace(name, arriving = false) {
  const [colour, value] = name ?? ["", "5"];
  return svg(
    "svg",
    {
      viewBox: "0 0 60 80",
      class: ["card", `colour-${colour}`, arriving && "arriving"],
      "aria-hidden": true,
    },
    svg("rect", { class: "frame", x: 1, y: 1, width: 58, height: 78, rx: 7 }),
    svg("rect", { class: "window", x: 4, y: 31, width: 52, height: 45, rx: 4 }),
    svg("text", { x: 7, y: 26, "font-size": 28 }, value),
    svg(
      "text",
      { x: 54, y: 24, "font-size": 22, "text-anchor": "end" },
      colour && `${SYMBOLS[colour]}\ufe0e`,
    ),
    svg("use", { href: `${ART}#value-${value}`, x: 5, y: 33, width: 50, height: 41 }),
  );
}

/** @param {number} count */
export function deckBack(count) {
  return svg(
    "svg",
    { viewBox: "0 0 60 80", class: ["card back", count === 0 && "empty"], "aria-hidden": true },
    svg("rect", { class: "frame", x: 1, y: 1, width: 58, height: 78, rx: 7 }),
    svg("path", { class: "waves", d: "M9 16q7-6 14 0t14 0 14 0M9 66q7-6 14 0t14 0 14 0" }),
    svg("text", { x: 30, y: 50, "font-size": 26, "text-anchor": "middle" }, count),
  );
}
