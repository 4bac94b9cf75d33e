// Chooses the tips of a guided game of Loch Ness.

import { canGoTo, heldCamera, offered, prompt } from "./choices.js";

/** @import { LochNessScene } from "./choices.js" */

/**
 * Returns what to tell the player now, and the `data-key` to point at.
 * @param {LochNessScene} scene
 */
export function tip(scene) {
  const { position, moves, say } = scene;
  const { phase } = position;
  if (phase === "card") {
    const second = position.cards.some((card) => card.laid && card.seat === position.seat);
    return { text: say(second ? "tip.second_card" : "tip.card"), key: moves[Math.floor(moves.length / 2)] };
  }
  if (phase === "action")
    return { text: say("tip.action"), key: moves.includes("action pub") ? "action pub" : moves[0] };
  if (phase === "peek") return { text: say("tip.peek"), key: moves[0] };
  if (phase === "photo")
    return { text: say("tip.photo"), key: moves.includes("photo tail") ? "photo tail" : moves[0] };
  if (offered(scene, "move", "place").length === 0) return { text: prompt(scene), key: moves[0] };
  if (heldCamera(scene))
    return { text: say(phase === "pub" ? "prompt.pub" : "tip.island"), key: `island ${likelyIsland(scene)}` };
  return {
    text: say(phase === "move" ? "tip.camera" : "tip.second_camera"),
    key: `camera ${cameraToMove(scene)}`,
  };
}

/**
 * Returns the most valuable movable camera, preferring those that cannot score where they stand.
 * @param {LochNessScene} scene
 */
function cameraToMove(scene) {
  const { cameras, seat, reachable } = scene.position;
  const movable = offered(scene, "move");
  const own = cameras.filter((each) => each.seat === seat && movable.includes(String(each.camera)));
  const idle = own.filter((each) => !reachable.includes(each.island));
  return (idle.length > 0 ? idle : own).sort((a, b) => b.points - a.points)[0].camera;
}

/**
 * Returns the free island nearest the middle of those that Nessie can reach.
 * @param {LochNessScene} scene
 */
function likelyIsland(scene) {
  const { nessie, reachable, regions } = scene.position;
  const islands = regions.flat();
  /** @param {number} island */
  const ahead = (island) => (island - nessie + islands.length) % islands.length;
  const middle = reachable.reduce((sum, island) => sum + ahead(island), 0) / reachable.length;
  const free = islands.filter((island) => canGoTo(scene, island));
  return free.sort((a, b) => Math.abs(ahead(a) - middle) - Math.abs(ahead(b) - middle))[0];
}
