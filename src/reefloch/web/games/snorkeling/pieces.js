// Draws Snorkeling's cards.

import { h, picture } from "../../dom/elements.js";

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
    h("b", {}, value),
    colour && picture(`${ART}-${colour}`, "sign"),
    picture(`${ART}-value-${value}`, "creature"),
  );
}

/**
 * Draws a card's back, with `count` on it if given.
 * @param {number} [count]
 */
export function cardBack(count) {
  return h("span", { class: "card back", "aria-hidden": true }, picture(`${ART}-waves`), h("b", {}, count));
}
