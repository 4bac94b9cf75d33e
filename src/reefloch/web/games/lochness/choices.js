// Matches taps to Loch Ness's legal moves, which come from the table, and says what to do next.

/** @import { Scene } from "../contract.js" */
/** @import { LochNessFact, LochNessPosition } from "./shapes.js" */

/**
 * The page is never sent a position from the middle of the set-up, so Nessie always has an island.
 * @typedef {LochNessPosition & {nessie: number}} StartedPosition
 * @typedef {Scene<StartedPosition, LochNessFact, {camera: string}>} LochNessScene
 */

/**
 * Returns the distinct first arguments of the legal moves that start with one of `verbs`.
 * @param {LochNessScene} scene
 * @param {string[]} verbs
 */
export function offered({ moves }, ...verbs) {
  const parts = moves.map((move) => move.split(" ")).filter(([verb]) => verbs.includes(verb));
  return [...new Set(parts.map((part) => part[1]))];
}

/**
 * Returns the camera that a tap on an island would put there: the one picked, or else the highest still to be
 * placed, or the only one that can move.
 * @param {LochNessScene} scene
 */
export function heldCamera(scene) {
  const movable = offered(scene, "move");
  return (
    scene.picked.camera ?? offered(scene, "place").at(-1) ?? (movable.length === 1 ? movable[0] : undefined)
  );
}

/**
 * Returns the points that a camera of the seat to move is worth, which the Photoshop action can change.
 * @param {Pick<LochNessScene, "position">} scene
 * @param {string | undefined} camera
 */
export function worthOf({ position }, camera) {
  const placed = position.cameras.find(
    (each) => each.seat === position.to_move && String(each.camera) === camera,
  );
  return placed?.points ?? Number(camera);
}

/**
 * Returns the moves that a tap on `island` asks for, legal or not, each with its button's label.
 * @param {LochNessScene} scene
 * @param {number} island
 * @returns {[string, string?][]}
 */
function movesTo(scene, island) {
  const camera = heldCamera(scene);
  if (!camera) return [];
  if (offered(scene, "place").length > 0) return [[`place ${camera} ${island}`]];
  const move = `move ${camera} ${island}`;
  if (scene.position.phase !== "castle") return [[move]];
  return [
    [move, scene.say("board.front")],
    [`${move} back`, scene.say("board.back")],
  ];
}

/**
 * @param {LochNessScene} scene
 * @param {number} island
 */
export function canGoTo(scene, island) {
  return movesTo(scene, island).some(([move]) => scene.moves.includes(move));
}

/**
 * Proposes to put the held camera on an island. If none is held, it picks the player's own from there.
 * @param {LochNessScene} scene
 * @param {number} island
 */
export function tapIsland(scene, island) {
  const { position, say } = scene;
  const moves = movesTo(scene, island);
  const own = position.cameras.filter((camera) => camera.island === island && camera.seat === position.seat);
  const camera = offered(scene, "move").findLast((value) =>
    own.some((each) => String(each.camera) === value),
  );
  if (moves.length > 0)
    scene.propose(say("ask.camera", { camera: worthOf(scene, heldCamera(scene)), island }), ...moves);
  else if (camera) scene.pick({ camera });
  else if (scene.moves.length > 0) scene.explain(prompt(scene));
  else scene.refuse();
}

/**
 * Returns the sentence that tells the player what they can do now.
 * @param {LochNessScene} scene
 */
export function prompt(scene) {
  const { phase } = scene.position;
  const camera = worthOf(scene, heldCamera(scene));
  if (phase === "place" || scene.picked.camera) return scene.say("hint.place", { camera });
  if (offered(scene, "move").length === 0) return scene.say(`prompt.${phase}`);
  if (phase === "castle") return scene.say("prompt.castle");
  return scene.say(phase === "move" ? "hint.pick_camera" : "hint.pick_another");
}
