// Computes the loch's geometry. The islands lie on a rounded square, which uses a phone better than a circle.

/** @typedef {{x: number, y: number, angle: number}} Spot  `angle` points away from the loch */

const HALF = 163; // from the middle to the islands' centres
const CORNER = 72;
const STRAIGHT = 2 * (HALF - CORNER);
const SIDE = STRAIGHT + (Math.PI / 2) * CORNER;
const RIVER = 12; // the extra gap between two regions
const FRONT = { inward: 11, sideways: 16 };
const BACK = -17;
const NESSIE = 0.53; // how far out Nessie swims, as a share of the distance to the islands

/**
 * Returns the spot that lies `distance` along the ring, clockwise from the top.
 * @param {number} distance
 * @returns {Spot}
 */
function along(distance) {
  const side = Math.floor((distance + STRAIGHT / 2) / SIDE);
  const rest = distance + STRAIGHT / 2 - side * SIDE;
  const bend = Math.max(0, rest - STRAIGHT) / CORNER;
  const x = Math.min(rest, STRAIGHT) - STRAIGHT / 2 + CORNER * Math.sin(bend);
  const y = CORNER - HALF - CORNER * Math.cos(bend);
  const [sin, cos] = [Math.sin((side * Math.PI) / 2), Math.cos((side * Math.PI) / 2)];
  return { x: x * cos - y * sin, y: x * sin + y * cos, angle: (side * Math.PI) / 2 + bend };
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
 * @param {Spot} spot
 */
export function translation({ x, y }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** @param {Spot[]} spots */
function path(spots) {
  return `M${spots.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Spaces a board's islands around the ring, and gives the places of what stands on and between them. */
export class Ring {
  /** @param {number[][]} regions */
  constructor(regions) {
    this.regions = regions;
    this.count = regions.flat().length;
    this.step = (4 * SIDE - regions.length * RIVER) / this.count;
  }

  /** @param {number} island */
  #distance(island) {
    return (island - 2) * this.step + this.regions.findIndex((region) => region.includes(island)) * RIVER;
  }

  /** @param {number} island */
  island(island) {
    return along(this.#distance(island));
  }

  /**
   * Returns an island's camera places: the two at the front, and then the back one.
   * @param {number} island
   */
  places(island) {
    const centre = this.island(island);
    // Cameras stay upright, so two on a slant need more room.
    const slant = Math.abs(Math.sin(2 * centre.angle));
    const [inward, sideways] = [FRONT.inward - 5 * slant, FRONT.sideways + slant];
    return [
      ...[-1, 1].map((side) => shifted(centre, inward, side * sideways)),
      shifted(centre, BACK - 5 * slant),
    ];
  }

  /**
   * Returns the CSS transform that puts Nessie opposite `island`, looking the way she swims.
   * @param {number} island
   */
  nessie(island) {
    const { x, y } = this.island(island);
    return `${translation({ x: x * NESSIE, y: y * NESSIE, angle: 0 })} scaleX(${y > 0 ? -1 : 1})`;
  }

  /**
   * Returns the SVG path through a region's islands.
   * @param {number[]} region
   */
  land(region) {
    const start = this.#distance(region[0]);
    const steps = 6 * (region.length - 1);
    return path(Array.from({ length: steps + 1 }, (_, index) => along(start + (index * this.step) / 6)));
  }

  /**
   * Returns the SVG path of the river before a region.
   * @param {number[]} region
   */
  river(region) {
    const mouth = along(this.#distance(region[0]) - (this.step + RIVER) / 2);
    return path([shifted(mouth, 10), shifted(mouth, -30), shifted(mouth, -50, 4), shifted(mouth, -90, -6)]);
  }
}
