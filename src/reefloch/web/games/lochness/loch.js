// The ring of islands, with Nessie and the three cards inside it.

import { svg } from "../../lib/dom.js";
import { SEAT_SYMBOLS } from "../../lib/seats.js";
import { ART, heldCamera, moveTo, tapIsland } from "./choices.js";
import { cameraShape } from "./pieces.js";

/** @import { Loch } from "./choices.js" */

// Distances from the loch's middle.
const RADIUS = { nessie: 88, number: 121, shore: 134, front: 153, back: 181, edge: 198 };
const RIVER = 0.09; // half a river's width, in islands
const BESIDE = 0.24; // from an island's middle to a front place, in islands

/**
 * @param {Loch} scene
 * @param {number} island  may have a fraction
 * @param {number} radius
 */
function at({ position }, island, radius) {
  const angle = ((island - 1) / position.regions.flat().length) * 2 * Math.PI;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/**
 * The outline of a slice of the ring.
 * @param {Loch} scene
 * @param {number} from
 * @param {number} to
 * @param {number} inner
 * @param {number} outer
 */
function slice(scene, from, to, inner, outer) {
  const out = `M${at(scene, from, outer)}A${outer} ${outer} 0 0 1 ${at(scene, to, outer)}`;
  return `${out}L${at(scene, to, inner)}A${inner} ${inner} 0 0 0 ${at(scene, from, inner)}z`;
}

/** @param {Loch} scene */
export function loch(scene) {
  const { regions } = scene.position;
  const scoring = scene.news.find((fact) => fact.code === "surfaced")?.island;
  return svg(
    "svg",
    { class: "loch", viewBox: "-202 -202 404 404", role: "group", "aria-label": scene.say("board.loch") },
    svg("circle", { class: "lake", r: RADIUS.edge + 3 }),
    regions.map((region, index) =>
      svg(
        "g",
        { class: ["region", `land-${index % 2}`, region.includes(scoring) && "scoring"] },
        region.map((number) => island(scene, number, region)),
      ),
    ),
    nessie(scene),
    middle(scene),
  );
}

/**
 * @param {Loch} scene
 * @param {number} number
 * @param {number[]} region
 */
function island(scene, number, region) {
  const { position, say } = scene;
  const from = number - 0.5 + (number === region[0] ? RIVER : 0);
  const to = number + 0.5 - (number === region.at(-1) ? RIVER : 0);
  const reachable = position.reachable.includes(number);
  const label = [
    say("board.island", { island: number }),
    number === position.nessie ? say("board.nessie") : reachable && say("board.reachable"),
    ...position.cameras.filter((c) => c.island === number).map((camera) => say("board.camera.of", camera)),
  ];
  const legal = scene.moves.includes(moveTo(scene, number) ?? "");
  return svg(
    "g",
    {
      class: ["island", legal && "legal", reachable && "reachable"],
      "data-key": `island ${number}`,
      "aria-label": label.filter(Boolean).join(", "),
      ...pressable(() => tapIsland(scene, number)),
    },
    svg("path", {
      class: "reach",
      d: slice(scene, number - 0.5, number + 0.5, RADIUS.number - 16, RADIUS.edge),
    }),
    svg("path", { class: "ground", d: slice(scene, from, to, RADIUS.shore, RADIUS.edge) }),
    svg(
      "g",
      { class: "number", transform: `translate(${at(scene, number, RADIUS.number)})` },
      svg("circle", { r: 11.5 }),
      svg("text", { y: 5 }, number),
    ),
    places(scene, number, (from + to + 2 * number) / 4),
  );
}

/** @param {() => void} action */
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
 * An island's two front places and its back one.
 * @param {Loch} scene
 * @param {number} number
 * @param {number} centre
 */
function places(scene, number, centre) {
  const { position, news } = scene;
  const here = position.cameras.filter((camera) => camera.island === number);
  const front = here.filter((camera) => !camera.back);
  const spots = [
    { camera: front[0], where: at(scene, centre - BESIDE, RADIUS.front) },
    { camera: front[1], where: at(scene, centre + BESIDE, RADIUS.front) },
    { camera: here.find((camera) => camera.back), where: at(scene, centre, RADIUS.back), back: true },
  ];
  return spots.map(({ camera, where, back }) => {
    const transform = `translate(${where}) scale(0.92)`;
    if (!camera) return svg("circle", { class: ["place", back && "back"], transform, r: back ? 6 : 9 });
    const own = camera.seat === position.seat && !camera.neutral;
    const arriving = news.some(
      (f) => f.island === number && f.seat === camera.seat && f.camera === camera.camera,
    );
    const held = own && String(camera.camera) === heldCamera(scene);
    const classes = [camera.neutral && "neutral", held && "held", arriving && "arriving"];
    return svg("g", { transform }, cameraShape(camera.seat, camera.points, ...classes));
  });
}

/** @param {Loch} scene */
function nessie(scene) {
  const { nessie: island, regions } = scene.position;
  const quarter = regions.flat().length / 4;
  const swimsLeft = island - 1 > quarter && island - 1 < 3 * quarter;
  const surfaced = scene.news.some((fact) => fact.code === "nessie_moved");
  return svg(
    "g",
    {
      class: "nessie",
      transform: `translate(${at(scene, island, RADIUS.nessie)}) scale(${swimsLeft ? -1 : 1} 1)`,
    },
    svg("use", {
      href: `${ART}#nessie`,
      x: -27,
      y: -24,
      width: 54,
      height: 44,
      class: [surfaced && "arriving"],
    }),
  );
}

/** @param {Loch} scene */
function middle(scene) {
  const { position, say } = scene;
  // The position may already be the next round's, while the cards that moved Nessie are still of interest.
  const turned = scene.news.find((fact) => fact.code === "cards_turned_up");
  const cards = position.cards.map((card, index) =>
    turned ? { ...card, seat: turned.seats[index], value: turned.cards[index], laid: true } : card,
  );
  const faces = cards.map(({ seat, laid, value }, index) =>
    svg(
      "g",
      {
        class: ["laid", `seat-${seat}`, !laid && "missing", value !== null && "known"],
        transform: `translate(${(index - 1) * 38} 0)`,
        role: "img",
        "aria-label": say(laid ? "board.card" : "board.card.missing", { number: index + 1, seat, value }),
      },
      svg("rect", { x: -17, y: -25, width: 34, height: 50, rx: 5 }),
      svg("text", { y: 2, "font-size": 24 }, laid && (value ?? "?")),
      svg("text", { y: 19, "font-size": 13 }, SEAT_SYMBOLS[seat]),
    ),
  );
  return svg("g", {}, faces);
}
