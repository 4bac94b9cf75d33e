// What a tap means. The legal moves come from the server; this only matches taps to them.

/** @import { Scene } from "../../types.js" */

/**
 * @typedef {{seat: number, camera: number, points: number, island: number, back: boolean, moved: boolean,
 *   neutral: boolean}} Camera
 * @typedef {{seat: number, laid: boolean, value: number | null, from: number[]}} Card
 * @typedef {{hand: number[], photos: Record<string, number>, blind_count: number,
 *   blind_photos: Record<string, number> | null}} Reporter
 * @typedef {Scene<{regions: number[][], nessie: number, reachable: number[], timer: number, timer_end: number,
 *   cameras: Camera[], cards: Card[], actions: Record<string, number | null>, display: string[], deck: number,
 *   reporters: Reporter[]}>} Loch
 */

export const ART = "games/lochness/art.svg";

/** The first parameters of the legal moves that start with one of `verbs`, each once.
 * @param {Loch} scene
 * @param {string[]} verbs
 */
export function offered({ moves }, ...verbs) {
  const parts = moves.map((move) => move.split(" ")).filter(([verb]) => verbs.includes(verb));
  return [...new Set(parts.map((part) => part[1]))];
}

/** The camera in the player's hand: chosen, or the obvious one. @param {Loch} scene */
export function heldCamera(scene) {
  const movable = offered(scene, "move");
  return (
    scene.picked.camera ?? offered(scene, "place").at(-1) ?? (movable.length === 1 ? movable[0] : undefined)
  );
}

/**
 * The move that tapping `island` asks for, legal or not; none without a camera in hand.
 * @param {Loch} scene
 * @param {number} island
 */
export function moveTo(scene, island) {
  const camera = heldCamera(scene);
  if (!camera) return null;
  if (offered(scene, "place").length > 0) return `place ${camera} ${island}`;
  const [front, back] = [`move ${camera} ${island}`, `move ${camera} ${island} back`];
  return scene.picked.back || (!scene.moves.includes(front) && scene.moves.includes(back)) ? back : front;
}

/**
 * With no camera in hand, a tap picks up the player's own from that island.
 * @param {Loch} scene
 * @param {number} island
 */
export function tapIsland(scene, island) {
  const { position } = scene;
  const move = moveTo(scene, island);
  const own = position.cameras.filter((camera) => camera.island === island && camera.seat === position.seat);
  const camera = offered(scene, "move").find((value) => own.some((each) => String(each.camera) === value));
  if (move) scene.play(move);
  else if (camera) scene.pick({ ...scene.picked, camera });
}

/** @param {Loch} scene */
export function prompt(scene) {
  const { phase } = scene.position;
  const camera = heldCamera(scene);
  if (phase === "place") return scene.say("hint.place", { camera });
  if (offered(scene, "move").length === 0) return scene.say(`prompt.${phase}`);
  if (scene.picked.camera) return scene.say("hint.move", { camera });
  if (phase === "castle") return scene.say("prompt.castle");
  return scene.say(phase === "move" ? "hint.pick_camera" : "hint.pick_another");
}
