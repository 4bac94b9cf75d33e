// Describes the moves that the coach suggests, and finds them on the board.

import { heldCamera, worthOf } from "./choices.js";

/** @import { Say } from "../../i18n/translate.js" */
/** @import { LochNessScene, StartedPosition } from "./choices.js" */

/**
 * Returns a move as a phrase.
 * @param {string} move
 * @param {Say} say
 * @param {StartedPosition} [position]
 */
export function describe(move, say, position) {
  const [verb, value, island, back] = move.split(" ");
  if (move === "photo deck") return say("move.blind");
  if (verb === "peek" && position)
    return say("move.peek_at", { target: position.cards[Number(value) - 1].seat });
  const camera = position ? worthOf({ position }, value) : value;
  if (island) return say(back ? "move.back" : "move.camera", { camera, island });
  return say(`move.${verb}`, { value, action: value, part: value });
}

/**
 * Returns the `data-key` of the element to tap next to make `move`.
 * @param {LochNessScene} scene
 * @param {string} move
 */
export function keyFor(scene, move) {
  const [, camera, island] = move.split(" ");
  if (!island) return move;
  const inReplay = scene.moves.length === 0; // a replay has no tray of cameras to point at
  return inReplay || heldCamera(scene) === camera ? `island ${island}` : `camera ${camera}`;
}
