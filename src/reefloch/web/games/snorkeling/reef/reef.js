// Draws the divers, each in a lane that runs from the beach down to the deep.

import { button, h, icon, picture } from "../../../dom/elements.js";
import { ART, cardFace } from "../pieces.js";
import { cardsFor, tapDiver } from "../choices.js";

/** @import { SnorkelingScene } from "../choices.js" */

export const DEPTHS = [0, 1, 2, 3, 4, 5];

/** @param {SnorkelingScene} scene */
export function reef(scene) {
  const { position, picked } = scene;
  const marks = DEPTHS.map((depth) => h("span", {}, h("b", {}, depth), picture(`${ART}-value-${depth}`)));
  return h(
    "div",
    { class: ["reef", picked.card && "picking"], "data-divers": position.players },
    h("div", { class: "scale", "aria-hidden": true }, marks),
    position.divers.map((_, seat) => lane(scene, seat)),
  );
}

/**
 * Draws a diver's lane, which is also the button that pushes them.
 * @param {SnorkelingScene} scene
 * @param {number} seat
 */
function lane(scene, seat) {
  const { position, say } = scene;
  const { depth, hand_size: count, known_cards: known } = position.divers[seat];
  const pushable = cardsFor(scene, seat).length > 0 && !scene.proposed;
  const notes = [
    pushable && h("span", { class: "push" }, icon("up"), h("span", {}, say("board.push"))),
    known.length > 0 &&
      seat !== position.seat &&
      h(
        "span",
        { class: "known" },
        icon("cards"),
        known.map((card) => cardFace(card)),
      ),
  ];
  const label = [
    say("board.diver", { seat, depth, points: position.scores[seat], cards: count }),
    ...known.map((card) => say("board.holds", { card })),
    pushable && say("board.push"),
  ];
  const water = h("span", { class: "water", "aria-hidden": true }, diver(scene, seat), notes);
  const spoken = h("span", { class: "unseen" }, label.filter(Boolean).join(", "));
  return button([head(scene, seat), water, spoken], () => tapDiver(scene, seat), {
    class: ["lane", `seat-${seat}`, pushable && "legal", position.to_move === seat && "to-move"],
    "aria-pressed": scene.picked.diver === seat,
    "data-key": `diver ${seat}`,
  });
}

/**
 * Draws the top of a lane: the player's name, points and number of cards.
 * @param {SnorkelingScene} scene
 * @param {number} seat
 */
function head({ position, label, say }, seat) {
  const [points, count] = [position.scores[seat], position.divers[seat].hand_size];
  return h(
    "span",
    { class: "head", "aria-hidden": true },
    label(seat),
    h(
      "span",
      { class: "points" },
      icon("cup"),
      h("b", { "data-key": `score ${seat}`, "data-value": points }, points),
      h("span", { class: "unit" }, say("board.points", { points })),
    ),
    h(
      "span",
      { class: "held", "data-key": `hand ${seat}` },
      icon("cards"),
      count,
      h("span", { class: "unit" }, say("board.cards", { count })),
    ),
  );
}

/**
 * Draws a diver at their depth, or where a push that awaits confirmation would leave them.
 * @param {SnorkelingScene} scene
 * @param {number} seat
 */
function diver({ position, proposed }, seat) {
  const { depth, pile } = position.divers[seat];
  const [, card, target] = proposed?.split(" ") ?? [];
  const previewed = Number(target) === seat;
  return h(
    "span",
    { class: ["diver", previewed && "previewed"], style: { "--depth": previewed ? depth - 1 : depth } },
    picture(`${ART}-diver`, "swimmer"),
    cardFace(previewed ? card : (pile.at(-1) ?? null), `pile ${seat}`),
  );
}
