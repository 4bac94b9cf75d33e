// Draws the ring of islands, with the cameras on it and Nessie inside it.

import { svg } from "../../../dom/elements.js";
import { canGoTo, heldCamera, tapIsland } from "../choices.js";
import { ART, cameraShape } from "../pieces.js";
import { centre } from "./centre.js";
import { Ring, shifted, translation } from "./ring.js";

/** @import { LochNessScene } from "../choices.js" */
/** @import { PlacedCamera } from "../shapes.js" */

const NUMBER_INWARD = 41; // from an island's centre to its number

/** @param {LochNessScene} scene */
export function loch(scene) {
  const { regions, nessie } = scene.position;
  const ring = new Ring(regions);
  const surfaced = scene.news.find((fact) => fact.code === "surfaced");
  const lands = regions.map((region, index) =>
    svg(
      "g",
      { class: ["region", `land-${index}`] },
      svg("path", { class: "shore", d: ring.land(region) }),
      surfaced &&
        region.includes(surfaced.island) &&
        svg("path", { class: "glow", d: ring.land(region), "data-key": "glow" }),
      svg("path", { class: "land", d: ring.land(region) }),
    ),
  );
  return svg(
    "svg",
    { class: "loch", viewBox: "-203 -203 406 406", role: "group", "aria-label": scene.say("board.loch") },
    svg("path", { class: "rivers", d: regions.map((region) => ring.river(region)).join("") }),
    svg("rect", { class: "lake", x: -170, y: -170, width: 340, height: 340, rx: 80 }),
    svg("rect", { class: "deep", x: -98, y: -98, width: 196, height: 196, rx: 56 }),
    lands,
    regions.flat().map((number) => island(scene, ring, number)),
    centre(scene),
    svg(
      "g",
      { class: "nessie", "data-key": "nessie", style: { transform: ring.nessie(nessie) } },
      svg("use", { href: `${ART}-nessie`, x: -27, y: -26, width: 54, height: 47 }),
    ),
    cameras(scene, ring),
    chances(scene, ring),
  );
}

/**
 * @param {LochNessScene} scene
 * @param {Ring} ring
 * @param {number} number
 */
function island(scene, ring, number) {
  const { position, say } = scene;
  const { x, y } = ring.island(number);
  const reachable = !position.turned_up && position.reachable.includes(number);
  const percent = percentAt(scene, number);
  const legal = canGoTo(scene, number);
  const label = [
    say("board.island", { island: number }),
    number === position.nessie && say("board.nessie"),
    reachable && say("board.reachable"),
    percent > 0 && `${percent}%`,
    ...position.cameras.filter((c) => c.island === number).map((camera) => say("board.camera.of", camera)),
  ];
  const places = ring.places(number).map((spot, index) => {
    const style = { transform: `${translation(spot)} scale(${index === 2 ? 0.6 : 1})` };
    return svg("path", { class: "place", d: "M-9-5h3l1-3h7l1 3h6v12h-18z", style });
  });
  return svg(
    "g",
    {
      class: ["island", legal && "legal", reachable && "reachable"],
      "data-key": `island ${number}`,
      "aria-label": label.filter(Boolean).join(", "),
      "aria-description": legal ? say("board.free") : null,
      ...pressable(() => tapIsland(scene, number)),
    },
    svg("circle", { class: "ground", cx: x.toFixed(1), cy: y.toFixed(1), r: 34 }),
    percent > 0 &&
      svg("circle", {
        class: "heat",
        cx: x.toFixed(1),
        cy: y.toFixed(1),
        r: 31,
        opacity: Math.min(0.9, 0.12 + percent / 40),
      }),
    places,
    svg(
      "g",
      { class: "number", style: { transform: translation(shifted(ring.island(number), NUMBER_INWARD)) } },
      number === position.nessie && svg("circle", { class: "faced", r: 17.5, "data-key": "faced" }),
      svg("circle", { class: "disc", r: 13 }),
      svg("text", { y: 6 }, number),
    ),
  );
}

/**
 * Returns a hint's chance for an island, in percent. Only a certainty is shown as 100.
 * @param {LochNessScene} scene
 * @param {number} island
 */
function percentAt({ forecast }, island) {
  const chance = forecast?.[island] ?? 0;
  return chance < 1 ? Math.min(99, Math.round(100 * chance)) : 100;
}

/**
 * Writes a hint's percentages over the islands' back places.
 * @param {LochNessScene} scene
 * @param {Ring} ring
 */
function chances(scene, ring) {
  const likely = scene.position.regions.flat().filter((island) => percentAt(scene, island) > 0);
  const figures = likely.map((island) => {
    const { x, y } = ring.places(island)[2];
    return svg("text", { x: x.toFixed(1), y: (y + 6).toFixed(1) }, `${percentAt(scene, island)}%`);
  });
  return svg("g", { class: "chances", "aria-hidden": true }, figures);
}

/**
 * Returns the attributes that make an SVG element act as a button.
 * @param {() => void} action
 */
function pressable(action) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  };
  return { role: "button", tabindex: 0, onclick: action, onkeydown };
}

/**
 * Returns the cameras as they would stand after the move that awaits confirmation.
 * @param {LochNessScene} scene
 * @returns {PlacedCamera[]}
 */
function withPreview({ position, proposed }) {
  const [verb, value, island, back] = proposed?.split(" ") ?? [];
  if (verb !== "move" && verb !== "place") return position.cameras;
  const [seat, camera] = [Number(position.seat), Number(value)];
  const moved = position.cameras.find(
    (each) => verb === "move" && each.seat === seat && each.camera === camera && !each.neutral,
  );
  const placed = { seat, camera, points: camera, moved: false, neutral: position.phase === "pub" };
  const preview = { ...(moved ?? placed), island: Number(island), back: Boolean(back) };
  return moved
    ? position.cameras.map((each) => (each === moved ? preview : each))
    : [...position.cameras, preview];
}

/**
 * Returns a camera's `data-key`.
 * @param {Pick<PlacedCamera, "seat" | "camera" | "neutral">} camera
 */
export function keyOf({ seat, camera, neutral }) {
  return neutral ? "neutral" : `camera ${camera} of ${seat}`;
}

/**
 * @param {LochNessScene} scene
 * @param {Ring} ring
 */
function cameras(scene, ring) {
  const { position } = scene;
  const all = withPreview(scene);
  const pieces = all.map((camera) => {
    const front = all.filter((other) => other.island === camera.island && !other.back);
    const spot = ring.places(camera.island)[camera.back ? 2 : front.indexOf(camera)];
    const own = camera.seat === position.seat && camera.neutral === (position.phase === "pub");
    const held = own && String(camera.camera) === heldCamera(scene);
    return svg(
      "g",
      { class: "placed", "data-key": keyOf(camera), style: { transform: translation(spot) } },
      svg("path", {
        class: "flash",
        d: "m0-34 7 19 18-10-10 18 19 7-19 7 10 18-18-10-7 19-7-19-18 10 10-18-19-7 19-7-10-18 18 10z",
      }),
      cameraShape(camera.seat, camera.points, camera.neutral && "neutral", held && "held"),
    );
  });
  return svg("g", { class: "cameras", "aria-hidden": true }, pieces);
}
