// Draws Snorkeling's cards and divers.

import { h, picture, svg } from "../../dom/elements.js";

/** Begins the address of each symbol in art.svg. */
export const ART = "#snorkeling";

/**
 * @param {string | null} name  such as "R3"; null for the lanternfish card on which a diver starts
 * @param {string} [key]  its `data-key`
 */
export function cardFace(name, key) {
  const [colour, value] = name ?? [null, "5"];
  return h(
    "span",
    { class: ["card", colour && `colour-${colour}`], "aria-hidden": true, "data-key": key },
    picture(`${ART}-value-${value}`, "creature"),
    h("b", {}, value),
    colour && picture(`${ART}-${colour}`, "sign"),
  );
}

/**
 * Draws a card's back, with `count` on it if given.
 * @param {number} [count]
 */
export function cardBack(count) {
  return h("span", { class: "card back", "aria-hidden": true }, count !== undefined && h("b", {}, count));
}

/**
 * Draws a diver who swims to the right. The fins are a picture of their own, so that they can kick.
 * @param {number} seat
 * @param {string | null} face  the name of an avatar
 */
export function swimmer(seat, face) {
  const box = { viewBox: "0 0 112 66", "aria-hidden": true };
  return h(
    "span",
    { class: ["swimmer", `seat-${seat}`], "data-key": `swimmer ${seat}` },
    svg("svg", { class: "fins ambient", ...box }, svg("use", { href: `${ART}-fins` })),
    svg(
      "svg",
      box,
      svg("use", { href: `${ART}-wetsuit` }),
      svg("use", { href: `#avatar-${face}`, x: 60, y: 2, width: 48, height: 48 }),
      svg("use", { href: `${ART}-mask` }),
    ),
  );
}
