// Draws the tray, which offers every choice other than an island or an action.

import { button, h, picture } from "../../dom/elements.js";
import { heldCamera, offered, worthOf } from "./choices.js";
import { ART, cameraPicture, movementCard, photo } from "./pieces.js";

/** @import { Attributes, Child } from "../../dom/elements.js" */
/** @import { LochNessScene } from "./choices.js" */

/**
 * What the tray offers in each phase. In the other phases it offers cameras.
 * @type {Record<string, (scene: LochNessScene) => (Node | false)[]>}
 */
const BY_PHASE = { card: cards, peek, photo: photos, bid: bids, bagpipes };

/** @param {LochNessScene} scene */
export function tray(scene) {
  const { moves, position, say } = scene;
  if (moves.length === 0 || position.phase === "action") return h("div", { class: "tray" });
  const choices = (BY_PHASE[position.phase] ?? cameras)(scene);
  const question = () => say("ask.pass", { declined: position.phase });
  const pass = moves.includes("pass") && choice(scene, "pass", say("board.pass"), question());
  return h("div", { class: ["tray", `for-${position.phase}`] }, choices, pass);
}

/**
 * Returns a button that proposes `move`, asking `question` to confirm it.
 * @param {LochNessScene} scene
 * @param {string} move
 * @param {Child} face
 * @param {string} question
 * @param {Attributes} attributes
 */
function choice(scene, move, face, question, attributes = {}) {
  const classes = ["option", scene.proposed === move && "chosen"];
  return button(face, () => scene.propose(question, [move]), {
    class: classes,
    "data-key": move,
    ...attributes,
  });
}

/** @param {LochNessScene} scene */
function cards(scene) {
  const { position, say } = scene;
  return offered(scene, "card").map((value) =>
    choice(scene, `card ${value}`, movementCard(Number(position.seat), value), say("ask.card", { value }), {
      "aria-label": say("board.lay", { value }),
    }),
  );
}

/** @param {LochNessScene} scene */
function peek(scene) {
  return offered(scene, "peek").map((number) => {
    const { seat } = scene.position.cards[Number(number) - 1];
    const face = [movementCard(seat, null), scene.label(seat)];
    const label = scene.say("board.card", { number, seat, value: null });
    return choice(scene, `peek ${number}`, face, scene.say("ask.peek", { target: seat }), {
      "aria-label": label,
    });
  });
}

/** @param {LochNessScene} scene */
function photos(scene) {
  const { position, say } = scene;
  const shown = position.display.map((part) =>
    choice(scene, `photo ${part}`, photo(part, say("board.photo", { part })), say("ask.photo", { part })),
  );
  const deck = photo(null, say("board.blind", { count: position.deck }));
  return [
    ...shown,
    scene.moves.includes("photo deck") && choice(scene, "photo deck", deck, say("ask.blind")),
  ];
}

/** @param {LochNessScene} scene */
function bids(scene) {
  return offered(scene, "bid").map((points) =>
    choice(scene, `bid ${points}`, points, scene.say("ask.bid", { points }), {
      "aria-label": scene.say("board.bid", { points }),
    }),
  );
}

/** @param {LochNessScene} scene */
function bagpipes(scene) {
  const { position, say } = scene;
  const island = (position.nessie % position.regions.flat().length) + 1;
  const face = [picture(`${ART}-bagpipes`, "house"), say("board.sound")];
  return [choice(scene, "bagpipes", face, say("ask.bagpipes", { island }))];
}

/** @param {LochNessScene} scene */
function cameras(scene) {
  const { position, say } = scene;
  const seat = Number(position.seat);
  return offered(scene, "place", "move").map((camera) => {
    const face = cameraPicture(seat, worthOf(scene, camera), position.phase === "pub");
    const held = camera === heldCamera(scene);
    return button(face, () => scene.pick({ camera }), {
      class: ["option", held && "chosen"],
      "aria-label": say("board.camera", { camera: worthOf(scene, camera) }),
      "aria-pressed": held,
      "data-key": `camera ${camera}`,
    });
  });
}
