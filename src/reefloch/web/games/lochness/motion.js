// Animates Loch Ness's moves, one fact after another.

import { playSound } from "../../components/sounds.js";
import { keyed } from "../../dom/elements.js";
import { asSurfaced } from "./board.js";
import { timerAt } from "./loch/centre.js";
import { keyOf } from "./loch/loch.js";
import { Ring } from "./loch/ring.js";
import { movementCard, photo } from "./pieces.js";

/** @import { Motion } from "../../dom/motion.js" */

/** @import { LochNessScene } from "./choices.js" */
/** @import { LochNessFact } from "./shapes.js" */

const SPACE = 0.55; // the beats that Nessie takes to swim one space
const POP = [{ scale: 1.8, opacity: 0 }, {}];

/**
 * Animates one fact from the beat `start`. It may return how many beats the next fact must wait.
 * @template {LochNessFact["code"]} Code
 * @typedef {(scene: LochNessScene, motion: Motion, fact: LochNessFact & {code: Code}, start: number) =>
 *   number | undefined} Step
 */

/** @type {{[Code in LochNessFact["code"]]?: Step<Code>}} */
const BY_FACT = {
  took_action: (_, motion, { action }) => void motion.run(`action ${action}`, [{}, { scale: 1.12 }, {}]),
  laid_card: layCard,
  placed_camera: dropCamera,
  placed_neutral: dropCamera,
  moved_camera: () => 1, // a CSS transition moves it
  cards_turned_up: turnCards,
  nessie_moved: swim,
  piped: swim,
  surfaced: flash,
  scored: (_, motion, { seat, score, points }, start) =>
    void motion.count(`score ${seat}`, score - points, start),
  photo_taken: takePhoto,
  photo_drawn: takePhoto,
};

/**
 * @param {LochNessScene} shown
 * @param {Motion} motion
 */
export function animate(shown, motion) {
  const scene = { ...shown, position: asSurfaced(shown) };
  let start = 0;
  for (const fact of scene.news) {
    const step = /** @type {Step<LochNessFact["code"]> | undefined} */ (BY_FACT[fact.code]);
    start += step?.(scene, motion, fact, start) ?? 0;
  }
}

/** @type {Step<"laid_card">} */
function layCard(_, motion, { seat, number, value }) {
  if (value === null) {
    motion.fly(movementCard(seat, null), `reporter ${seat}`, `back ${number}`);
    motion.appear(`back ${number}`, 1, 0);
  }
  return 1;
}

/** @type {Step<"placed_camera" | "placed_neutral">} */
function dropCamera(_, motion, { code, seat, camera }) {
  const piece = keyed(motion.stage, keyOf({ seat, camera, neutral: code === "placed_neutral" }));
  motion.run(piece?.querySelector(".camera") ?? null, POP);
  return 1;
}

/** @type {Step<"cards_turned_up">} */
function turnCards({ previous }, motion, { cards }, start) {
  const hidden = [...cards.keys()].filter((index) => previous?.cards[index].value === null);
  hidden.forEach((index, order) => {
    const flat = { scale: "0 1", opacity: 1 };
    motion.run(`back ${index + 1}`, [{ scale: "1 1", opacity: 1 }, flat], start + order, 0.5);
    motion.run(`face ${index + 1}`, [flat, { scale: "1 1" }], start + order + 0.5, 0.5);
  });
  return hidden.length + 0.5;
}

/** @type {Step<"nessie_moved" | "piped">} */
function swim({ position }, motion, fact, start) {
  const { origin } = fact;
  const count = fact.code === "piped" ? 1 : fact.count;
  const ring = new Ring(position.regions);
  const islands = Array.from({ length: count + 1 }, (_, step) => ((origin + step - 1) % ring.count) + 1);
  const strokes = islands.map((island) => ({ transform: ring.nessie(island), easing: "ease-in-out" }));
  const beats = count * SPACE;
  motion.run("nessie", strokes, start, beats, "linear");
  motion.appear("faced", start + beats, 0);
  if (fact.code === "nessie_moved") {
    const before = fact.timer - count;
    motion.run("small nessie", [{ transform: timerAt(before, position.timer_end) }, {}], start, beats);
    motion.count("timer", before, start, beats);
  }
  return beats;
}

/** @type {Step<"surfaced">} */
function flash({ position }, motion, { region }, start) {
  const scoring = position.cameras.filter((camera) => region.includes(camera.island));
  motion.appear("glow", start);
  for (const camera of scoring) {
    const bulb = keyed(motion.stage, keyOf(camera))?.querySelector(".flash") ?? null;
    motion.run(
      bulb,
      [
        { scale: 0, opacity: 1 },
        { scale: 1.2, opacity: 1 },
        { scale: 1.4, opacity: 0 },
      ],
      start,
      1.5,
    );
  }
  if (scoring.length > 0) playSound("shutter", start * motion.beat);
  return 1;
}

/** @type {Step<"photo_taken" | "photo_drawn">} */
function takePhoto(_, motion, { seat, part }) {
  motion.fly(photo(part, ""), "nessie", `reporter ${seat}`);
  return 1;
}
