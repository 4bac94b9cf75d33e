// The coach's moves, in words and on the board.

import { heldCamera, worthOf } from "./choices.js";

/**
 * @param {string} move
 * @param {import("../../i18n/translate.js").Say} say
 * @param {import("./choices.js").Loch["position"]} [position]
 */
export function describe(move, say, position) {
  const [verb, value, island, back] = move.split(" ");
  if (move === "photo deck") return say("move.blind");
  const camera = position ? worthOf({ position }, value) : value;
  if (island) return say(back ? "move.back" : "move.camera", { camera, island });
  return say(`move.${verb}`, { value, action: value, part: value });
}

/**
 * @param {import("./choices.js").Loch} scene
 * @param {string} move
 */
export function keyFor(scene, move) {
  const [, camera, island] = move.split(" ");
  if (!island) return move;
  const inReplay = scene.moves.length === 0; // which has no cameras to pick up
  return inReplay || heldCamera(scene) === camera ? `island ${island}` : `camera ${camera}`;
}
