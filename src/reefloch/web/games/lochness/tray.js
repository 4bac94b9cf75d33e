// What the seat to move chooses from, other than islands.

import { button, h, picture, svg } from "../../lib/dom.js";
import { ART, heldCamera, offered } from "./choices.js";
import { cameraShape, photo } from "./pieces.js";

/** @import { Loch } from "./choices.js" */

/** @type {Record<string, (scene: Loch) => (Node | false)[]>} */
const BY_PHASE = { action: actions, card: cards, peek, photo: photos, bid: bids, bagpipes };

/** @param {Loch} scene */
export function tray(scene) {
  const { moves, position, say } = scene;
  const legend = position.reachable.length > 1 && h("p", { class: "fine" }, say("board.legend"));
  if (moves.length === 0) return h("div", { class: "tray" }, legend);
  const choices = (BY_PHASE[position.phase] ?? cameras)(scene);
  const pass = moves.includes("pass") && choice(scene, "pass", say("board.pass"));
  return h("div", { class: ["tray", `for-${position.phase}`] }, choices, pass);
}

/**
 * @param {Loch} scene
 * @param {string} move
 * @param {import("../../lib/dom.js").Child} face
 * @param {import("../../lib/dom.js").Attributes} attributes
 */
function choice(scene, move, face, attributes = {}) {
  return button(face, () => scene.play(move), { "data-key": move, ...attributes });
}

/** @param {Loch} scene */
function actions(scene) {
  return offered(scene, "action").map((action) =>
    choice(scene, `action ${action}`, actionText(scene, action)),
  );
}

/**
 * @param {Loch} scene
 * @param {string} action
 */
export function actionText({ say }, action) {
  const words = h("span", {}, h("b", {}, say(`action.${action}`)), " ", say(`action.${action}.help`));
  return [picture(`${ART}#${action}`), words];
}

/** @param {Loch} scene */
function cards(scene) {
  const attributes = { class: `movement seat-${scene.position.seat}` };
  return offered(scene, "card").map((value) =>
    choice(scene, `card ${value}`, value, { ...attributes, "aria-label": scene.say("board.lay", { value }) }),
  );
}

/** @param {Loch} scene */
function peek(scene) {
  return offered(scene, "peek").map((number) => {
    const { seat } = scene.position.cards[Number(number) - 1];
    const face = [h("span", { class: `movement down seat-${seat}` }, "?"), scene.label(seat)];
    const label = scene.say("board.card", { number, seat, value: null });
    return choice(scene, `peek ${number}`, face, { class: "peek", "aria-label": label });
  });
}

/** @param {Loch} scene */
function photos(scene) {
  const { position, say } = scene;
  const shown = position.display.map((part) =>
    choice(scene, `photo ${part}`, photo(part, say("board.photo", { part }))),
  );
  const deck = photo(null, say("board.blind", { count: position.deck }));
  return [...shown, scene.moves.includes("photo deck") && choice(scene, "photo deck", deck)];
}

/** @param {Loch} scene */
function bids(scene) {
  return offered(scene, "bid").map((points) =>
    choice(scene, `bid ${points}`, points, { "aria-label": scene.say("board.bid", { points }) }),
  );
}

/** @param {Loch} scene */
function bagpipes(scene) {
  return [choice(scene, "bagpipes", [picture(`${ART}#bagpipes`), scene.say("board.sound")])];
}

/** @param {Loch} scene */
function cameras(scene) {
  const { position, picked, say } = scene;
  const seat = /** @type {number} */ (position.seat);
  const buttons = offered(scene, "place", "move").map((camera) => {
    const placed = position.cameras.find((each) => each.seat === seat && String(each.camera) === camera);
    const shape = cameraShape(seat, placed?.points ?? camera, position.phase === "pub" && "neutral");
    return button(svg("svg", { viewBox: "-17 -15 34 28" }, shape), () => scene.pick({ ...picked, camera }), {
      class: "pick",
      "aria-label": say("board.camera", { camera }),
      "aria-pressed": camera === heldCamera(scene),
      "data-key": `camera ${camera}`,
    });
  });
  const toBack = () => scene.pick({ ...picked, back: !picked.back });
  const back = button(say("board.back"), toBack, {
    "aria-pressed": Boolean(picked.back),
    "data-key": "back",
  });
  return [...buttons, position.phase === "castle" && back];
}
