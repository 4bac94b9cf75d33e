// Computes the loch's geometry. The islands lie on a superellipse, which uses a phone better than an oval.

/** @typedef {{x: number, y: number, angle: number}} Spot  `angle` is 0 if the way out of the loch is up */

export const VIEW_BOX = "-210 -182 420 364";
const [HALF_WIDTH, HALF_HEIGHT, SQUARENESS] = [176, 149, 2.7];
const RIVER = 9; // the extra gap between two regions
const SPACES = { x: 0.64, y: 0.6 }; // how far out Nessie swims, as a share of the way to the islands
/** An island's two front places and its back place, from its centre. */
const PLACES = [
  [-16, -1],
  [16, -1],
  [0, -21],
];

/** Points on the ring, clockwise from the top, each with its distance along it. */
const OUTLINE = [{ x: 0, y: -HALF_HEIGHT, distance: 0 }];
for (let degrees = 0.5; degrees <= 360; degrees += 0.5) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  const reach = (Math.abs(sin) ** SQUARENESS + Math.abs(cos) ** SQUARENESS) ** (-1 / SQUARENESS);
  const [x, y, last] = [HALF_WIDTH * reach * sin, -HALF_HEIGHT * reach * cos, OUTLINE[OUTLINE.length - 1]];
  OUTLINE.push({ x, y, distance: last.distance + Math.hypot(x - last.x, y - last.y) });
}
const LENGTH = OUTLINE[OUTLINE.length - 1].distance;

/**
 * Returns the spot that lies `distance` along the ring.
 * @param {number} distance
 * @returns {Spot}
 */
function along(distance) {
  const index = OUTLINE.findIndex((point) => point.distance > (distance + LENGTH) % LENGTH);
  const [{ x, y }, next] = [OUTLINE[index - 1], OUTLINE[index]];
  return { x, y, angle: Math.atan2(next.y - y, next.x - x) };
}

/**
 * Returns a spot moved towards the middle of the loch, and clockwise along the shore.
 * @param {Spot} spot
 * @param {number} inward
 * @returns {Spot}
 */
export function shifted({ x, y, angle }, inward, sideways = 0) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x - inward * sin + sideways * cos, y: y + inward * cos + sideways * sin, angle };
}

/**
 * Returns a spot as a CSS transform, which unlike an SVG attribute can be animated.
 * @param {{x: number, y: number}} spot
 */
export function translation({ x, y }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/**
 * Returns a spot's coordinates for an SVG path.
 * @param {{x: number, y: number}} spot
 */
export function pair({ x, y }) {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** @type {Ring | undefined} */
let ring;

/** Spaces a board's islands around the ring, and gives the places of what stands on and between them. */
export class Ring {
  #islands;

  /**
   * Returns the ring of these regions, which are the same in every game.
   * @param {number[][]} regions
   */
  static of(regions) {
    ring ??= new Ring(regions);
    return ring;
  }

  /** @param {number[][]} regions */
  constructor(regions) {
    this.regions = regions;
    this.count = regions.flat().length;
    this.step = (LENGTH - regions.length * RIVER) / this.count;
    this.#islands = regions.flat().map((island) => along(this.#distance(island)));
  }

  /** @param {number} island */
  #distance(island) {
    return (island - 2) * this.step + this.regions.findIndex((region) => region.includes(island)) * RIVER;
  }

  /** @param {number} island */
  island(island) {
    return this.#islands[island - 1];
  }

  /**
   * Returns the spot halfway between an island and the one before it. Before a region, a river flows there.
   * @param {number} island
   */
  before(island) {
    const gap = this.step + (this.regions.some(([first]) => first === island) ? RIVER : 0);
    return along(this.#distance(island) - gap / 2);
  }

  /**
   * Returns an island's camera places: the two at the front, and then the back one.
   * @param {number} island
   */
  places(island) {
    const { x, y } = this.island(island);
    return PLACES.map(([right, down]) => ({ x: x + right, y: y + down }));
  }

  /**
   * Returns the spot on Nessie's course that lies opposite a spot on the ring.
   * @param {Spot} spot
   * @returns {Spot}
   */
  offshore({ x, y, angle }) {
    return { x: x * SPACES.x, y: y * SPACES.y, angle };
  }

  /**
   * Returns the CSS transform that puts Nessie opposite `island`, looking the way she swims.
   * @param {number} island
   */
  nessie(island) {
    const space = this.offshore(this.island(island));
    return `${translation(space)} scaleX(${space.y > 0 ? -1 : 1})`;
  }
}
