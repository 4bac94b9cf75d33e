// The coach's moves, in words and on the board.

import { heldCamera } from "./choices.js";

/**
 * @param {string} move
 * @param {import("../../types.js").Say} say
 */
export function describe(move, say) {
  const [verb, value, island, back] = move.split(" ");
  if (move === "photo deck") return say("move.blind");
  if (island) return say(back ? "move.back" : "move.camera", { camera: value, island });
  return say(`move.${verb}`, { value, action: value, part: value });
}

/**
 * @param {import("./choices.js").Loch} scene
 * @param {string} move
 */
export function keyFor(scene, move) {
  const [, camera, island] = move.split(" ");
  if (!island) return move;
  return heldCamera(scene) === camera ? `island ${island}` : `camera ${camera}`;
}
