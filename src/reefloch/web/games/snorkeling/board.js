import { button, h, picture } from "../../lib/dom.js";
import { ART, cardFace, deckBack } from "./cards.js";
import { cardIsUsable, cardsFor, tapCard, tapDiver } from "./choices.js";

/** @import { Reef } from "./choices.js" */

export { prompt } from "./choices.js";
export const RECAP = ["beached", "stalled", "scored", "tied"];

const DEPTHS = [0, 1, 2, 3, 4, 5];
const SMALL_HAND = 10; // different cards, beyond which they are drawn smaller

/** @param {Reef} scene */
export function draw(scene) {
  const { position, say } = scene;
  const scale = DEPTHS.map((depth) => h("span", {}, depth));
  const lanes = position.divers.map((_, seat) => lane(scene, seat));
  return [
    h(
      "div",
      { class: "reef", "data-divers": position.players },
      h("div", { class: "scale", "aria-hidden": true }, scale),
      lanes,
    ),
    h(
      "div",
      { class: "middle" },
      h(
        "div",
        { role: "img", "aria-label": say("board.deck", { count: position.deck }) },
        deckBack(position.deck),
      ),
      centre(scene),
      controls(scene),
    ),
    hand(scene),
  ];
}

/**
 * One diver's column, from the beach down to the deep.
 * @param {Reef} scene
 * @param {number} seat
 */
function lane(scene, seat) {
  const { position, news, say } = scene;
  const { pile, hand_size: count, known_cards: known } = position.divers[seat];
  // While a round's result is up, the divers stay where that round left them, their piles gone.
  const scored = news.find((fact) => fact.code === "scored" && fact.seat === seat);
  const depth = scored?.points ?? position.divers[seat].depth;
  const points = position.scores[seat];
  const pushable = cardsFor(scene, seat).length > 0;
  const moved = news.some((fact) => fact.depth === depth && (fact.target ?? fact.seat) === seat);
  const diver = h(
    "span",
    { class: ["diver", `depth-${depth}`] },
    picture(`${ART}#diver`, moved ? "arriving" : ""),
    !scored && cardFace(pile.at(-1) ?? null, moved),
  );
  const head = h(
    "span",
    { class: "head" },
    scene.label(seat),
    h(
      "span",
      { class: "counts" },
      h("b", {}, say("board.points", { points })),
      h("span", {}, say("board.cards", { count })),
    ),
  );
  const notes = [
    pushable && h("span", { class: "tag push" }, say("board.push")),
    known.length > 0 && seat !== position.seat && h("span", { class: "known" }, cardFace(known[0])),
  ];
  const label = [
    say("board.diver", { seat, depth, points, count }),
    ...known.map((card) => say("board.holds", { card })),
  ];
  return button([head, h("span", { class: "water" }, diver, notes)], () => tapDiver(scene, seat), {
    class: ["lane", `seat-${seat}`, pushable && "legal", position.to_move === seat && "to-move"],
    "aria-label": label.join(", "),
    "aria-pressed": scene.picked.diver === seat,
    "data-key": `diver ${seat}`,
  });
}

/** @param {Reef} scene */
function centre({ position, news, say }) {
  const played = news.some((fact) => fact.code === "played");
  const label = say("board.centre", { card: position.centre });
  return h("div", { class: "centre", role: "img", "aria-label": label }, cardFace(position.centre, played));
}

/** @param {Reef} scene */
function controls(scene) {
  const { position, picked, moves, say } = scene;
  const status =
    position.conditions.length === 1
      ? say(`only.${position.conditions[0]}`)
      : say("board.round", { round: position.round, goal: position.options.target });
  const depth = position.seat === null ? null : position.divers[position.seat].depth;
  const reward = position.hand?.length ? "draw" : depth === DEPTHS.at(-1) ? "twice" : "dive";
  const end = button(
    [say("board.end"), h("small", {}, say(`board.end.${reward}`))],
    () => scene.play("end"),
    {
      class: ["end", moves.length === 1 && "primary"],
      disabled: moves.length === 0,
      "data-key": "end",
    },
  );
  const picking = Object.keys(picked).length > 0;
  const action = picking ? button(say("board.cancel"), () => scene.pick({})) : end;
  return h("div", { class: "controls" }, h("p", {}, status), position.hand && action);
}

/** @param {Reef} scene */
function hand(scene) {
  const { position, moves, news, say } = scene;
  const cards = position.hand ?? [];
  const stacks = [...new Set(cards)].map((card) => {
    const count = cards.filter((other) => other === card).length;
    const drawn = news.some((fact) => ["drew", "took_back"].includes(fact.code) && fact.card === card);
    const face = [cardFace(card, drawn), count > 1 && h("span", { class: "tag" }, `×${count}`)];
    return button(face, () => tapCard(scene, card), {
      class: [cardIsUsable(scene, card) ? "legal" : moves.length > 0 && "idle"],
      "aria-label": say("board.stack", { card, count }),
      "aria-pressed": scene.picked.card === card,
      "data-key": `card ${card}`,
    });
  });
  const attributes = { class: ["hand", stacks.length > SMALL_HAND && "large"], hidden: !position.hand };
  return h("div", { ...attributes, role: "group", "aria-label": say("board.hand") }, stacks);
}
