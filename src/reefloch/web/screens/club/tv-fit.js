// Sizes a tournament's screen. It measures each way to put the tables and the standings into columns, takes the
// pair that can be shown largest, and scales that to the screen.

/** @typedef {(leaders: HTMLElement, columns: number) => void} Split  draws the standings in columns */
/** @typedef {{columns: number, width: number, height: number}} Way */

const MOST_SCALE = 1.6;
const MOST_COLUMNS = { hall: 10, leaders: 6 };

/** The best columns, and what they were chosen for. Choosing takes too long to do it at every poll. */
let chosen = { hall: 1, leaders: 1, for: "" };
/** @type {ResizeObserver | undefined} */
let observer;

/** Returns the number of columns in which the standings were last shown. */
export const standingsColumns = () => chosen.leaders;

/**
 * Fits the board that is being drawn before the browser paints it, and again whenever its room changes.
 * @param {Split} split
 */
export function fitToScreen(split) {
  queueMicrotask(() => {
    const stage = document.querySelector(".tv-stage");
    observer?.disconnect();
    if (!stage) return;
    observer = new ResizeObserver(() => fit(stage, split)); // which also reports the first size
    observer.observe(stage);
    fit(stage, split);
  });
}

/**
 * @param {Element} stage
 * @param {Split} split
 */
function fit(stage, split) {
  const [board, hall, leaders] = [".tv-board", ".hall", ".leaders"].map(
    (part) => /** @type {HTMLElement | null} */ (stage.querySelector(part)),
  );
  if (!board || !stage.isConnected) return;
  board.style.cssText = "";
  if (getComputedStyle(board).position !== "absolute") {
    // On a phone the page scrolls instead.
    if (leaders && chosen.leaders > 1) split(leaders, 1);
    chosen = { hall: 1, leaders: 1, for: "" };
    return;
  }
  const [width, height] = [stage.clientWidth, stage.clientHeight];
  const scaleOf = (/** @type {number} */ wide, /** @type {number} */ high) =>
    Math.min(MOST_SCALE, width / wide, height / high);
  const setHall = (/** @type {number} */ columns) => board.style.setProperty("--columns", String(columns));

  // Live scores are left out, so that the tables do not jump about while people play.
  const texts = [...board.querySelectorAll(".who, .badge, td")].map((part) => part.textContent);
  const purpose = [width, height, ...texts].join();
  if (chosen.for !== purpose) {
    const halls = ways(hall, MOST_COLUMNS.hall, (_, columns) => setHall(columns));
    const lists = ways(leaders, MOST_COLUMNS.leaders, split);
    const pairs = halls.flatMap((a) =>
      lists.map((b) => ({ a, b, scale: scaleOf(a.width + b.width, Math.max(a.height, b.height)) })),
    );
    const best = pairs.reduce((best, pair) => (pair.scale > best.scale ? pair : best));
    chosen = { hall: best.a.columns, leaders: best.b.columns, for: purpose };
    if (leaders) split(leaders, chosen.leaders);
  }
  setHall(chosen.hall);
  const scale = scaleOf(board.offsetWidth + 1, board.offsetHeight + 1); // these sizes are rounded
  board.style.width = `${width / scale}px`;
  board.style.height = `${height / scale}px`;
  board.style.transform = `scale(${scale})`;
}

/**
 * Measures a part of the board with each number of columns.
 * @param {HTMLElement | null} part
 * @param {number} most
 * @param {Split} arrange
 * @returns {Way[]}
 */
function ways(part, most, arrange) {
  if (!part) return [{ columns: 1, width: 0, height: 0 }];
  return Array.from({ length: most }, (_, index) => {
    arrange(part, index + 1);
    return { columns: index + 1, width: part.offsetWidth, height: part.offsetHeight };
  });
}
