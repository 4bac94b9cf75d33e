// Draws what never changes: the water, its shore, the rivers, and the six regions of the Highlands.

import { h, svg } from "../../../dom/elements.js";
import { memo } from "../../../dom/patch.js";
import { ART } from "../pieces.js";
import { pair, shifted, VIEW_BOX } from "./ring.js";

/** @import { Ring, Spot } from "./ring.js" */

/** What stands in each region, nearest the shore first. Further out there are mountains. */
const SIGHTS = [
  ["sheep", "tree", "tree"],
  ["heather", "stones", "pine"],
  ["hay", "tree", "sheep"],
  ["pine", "pine", "pine"],
  ["heather", "sheep", "pine"],
  ["hay", "stones", "tree"],
];
const RIVER_BENDS = [-20, 10, 45, 80, 120, 170, 230, 300, 400, 700]; // by distance from the ring
const ROWS = [50, 82, 125, 190]; // of things that stand on the land, likewise

/**
 * Returns the landscape, which is drawn once. It runs past the loch's box, to fill a screen of any shape.
 * @param {Ring} ring
 */
export function landscape(ring) {
  return memo("landscape", [], () => h("div", { class: "highlands" }, draw(ring)));
}

/**
 * Returns a number from -1 to 1 that looks random, but is the same for the same seed.
 * @param {number} seed
 */
function wobble(seed) {
  return (Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

/**
 * Returns the part of an SVG path that curves past these points, from the first to the last.
 * @param {{x: number, y: number}[]} points
 */
function curve(points) {
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    return `Q${pair(point)} ${pair({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `${pair(points[0])}${bends.join("")}L${pair(points[points.length - 1])}`;
}

/**
 * Returns a closed SVG path that curves past these points.
 * @param {Spot[]} points
 */
function loop(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const start = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  return `M${curve([start, ...points, first]).replace(/L[^L]*$/, "Z")}`;
}

/** @param {Ring} ring */
function draw(ring) {
  const islands = ring.regions.flat();
  const rivers = ring.regions.map(([first]) =>
    RIVER_BENDS.map((out, bend) =>
      shifted(ring.before(first), -out, bend > 1 ? (-1) ** bend * (5 + bend * 2) : 0),
    ),
  );
  const lands = rivers.map((river, index) => {
    const next = rivers[(index + 1) % rivers.length];
    const [far, nextFar] = [river, next].map((bends) => bends[bends.length - 1]);
    const horizon = { x: far.x + nextFar.x, y: far.y + nextFar.y };
    return svg("path", {
      class: `land land-${index}`,
      d: `M0 0L${curve(river)}L${pair(horizon)}L${curve([...next].reverse())}Z`,
    });
  });
  const flow = rivers.map((river) => `M${curve(river)}`).join("");
  // The shore juts out at each island, and falls back in a bay or a river's mouth between two.
  const shore = loop(
    islands.flatMap((island) => {
      const atRiver = ring.regions.some(([first]) => first === island);
      const jut = 39 + 3 * wobble(island);
      return [
        shifted(ring.before(island), atRiver ? -6 : 17 + 5 * wobble(island + 20)),
        ...[-15, 15].map((sideways) => shifted(ring.island(island), jut, sideways)),
      ];
    }),
  );
  /** @type {(inward: number, seed: number) => string} */
  const contour = (inward, seed) =>
    loop(
      islands.map((island) =>
        shifted(ring.offshore(ring.island(island)), inward + 7 * wobble(island * seed)),
      ),
    );
  return svg(
    "svg",
    { class: "landscape", viewBox: VIEW_BOX, "aria-hidden": true },
    lands,
    svg("path", { class: "banks", d: flow }),
    svg("path", { class: "beach", d: shore }),
    svg("path", { class: "rivers", d: flow }),
    svg("path", { class: "shallows", d: shore }),
    svg("path", { class: "depths", d: contour(-17, 3) }),
    svg("path", { class: "depths", d: contour(16, 5) }),
    islands.flatMap((island) => waterSpace(ring, island)),
    sights(ring),
  );
}

/**
 * Draws the space in which Nessie faces an island, and the arrow that leads to it.
 * @param {Ring} ring
 * @param {number} island
 */
function waterSpace(ring, island) {
  const [space, arrow] = [ring.island(island), ring.before(island)].map((spot) => ring.offshore(spot));
  const turn = `translate(${pair(arrow)}) rotate(${((arrow.angle * 180) / Math.PI).toFixed()})`;
  return [
    svg("path", { class: "line-of-sight", d: `M${pair(space)}L${pair(ring.island(island))}` }),
    svg("ellipse", { class: "space", rx: 11, ry: 7, transform: `translate(${pair(space)})` }),
    svg("path", { class: "current", d: "m-2-5 5 5-5 5", transform: turn }),
  ];
}

/**
 * Scatters trees, sheep and the like behind the islands, the nearer ones over the farther.
 * @param {Ring} ring
 */
function sights(ring) {
  const all = ring.regions.flatMap((region, index) =>
    region.flatMap((island) =>
      ROWS.flatMap((out, row) =>
        [-1, 1].map((side) => {
          const seed = island * 31 + row * 7 + side;
          const spread = (12 + out / 9) * side + 5 * wobble(seed);
          const spot = shifted(ring.island(island), -out - 9 * wobble(seed + 3), spread);
          const near = SIGHTS[index][(row + island + (side > 0 ? 1 : 0)) % 3];
          const isPeak = row > 2 || (row > 1 && spot.y < -150);
          return {
            ...spot,
            name: isPeak ? "mountain" : near,
            size: (isPeak ? 62 : 27) + 4 * wobble(seed + 5),
          };
        }),
      ),
    ),
  );
  return all
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, name, size }) =>
      svg("use", { href: `${ART}-${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size }),
    );
}
