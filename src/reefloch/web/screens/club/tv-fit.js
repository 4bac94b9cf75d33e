// Sizes a tournament's screen. It measures each way to put the tables and the standings into columns, takes the
// pair that can be shown largest, and scales that to the screen.

/**
 * @typedef {object} Layout
 * @property {number} hall  the columns of tables
 * @property {number} leaders  the columns of standings
 * @property {{width: number, height: number, scale: number}} [size]  without it, the board takes what it needs
 *
 * @typedef {(layout: Layout | null) => unknown} Draw  Redraws the screen at once.
 */

const MOST_SCALE = 1.6;
const MOST_COLUMNS = { hall: 10, leaders: 6 };

/**
 * Returns a function that fits the board under `root` now, and again whenever its room changes.
 * @param {Element} root
 */
export function fitter(root) {
  /** The best columns, and what they were chosen for. Choosing takes too long to do it at every poll. */
  let [columns, chosenFor] = [{ hall: 1, leaders: 1 }, ""];
  /** The room and the text for which the board has its size. Most polls change neither. */
  let fittedFor = "";
  /** @type {ResizeObserver | undefined} */
  let observer;

  /** @type {(stage: Element, draw: Draw) => unknown} */
  function fit(stage, draw) {
    const board = /** @type {HTMLElement} */ (stage.querySelector(".tv-board"));
    const [width, height] = [stage.clientWidth, stage.clientHeight];
    const shown = () => [width, height, board.textContent].join();
    if (!stage.isConnected || fittedFor === shown()) return;
    fittedFor = "";
    if (getComputedStyle(board).position !== "absolute") return draw(null); // on a phone the page scrolls instead
    const scaleOf = (/** @type {number} */ wide, /** @type {number} */ high) =>
      Math.min(MOST_SCALE, width / wide, height / high);

    // Live scores are left out, so that the tables do not jump about while people play.
    const texts = [...board.querySelectorAll(".who, .badge, td")].map((part) => part.textContent);
    const purpose = [width, height, ...texts].join();
    if (chosenFor !== purpose) {
      const [halls, lists] = [ways(board, "hall", draw), ways(board, "leaders", draw)];
      const pairs = halls.flatMap((a) =>
        lists.map((b) => ({ a, b, scale: scaleOf(a.width + b.width, Math.max(a.height, b.height)) })),
      );
      const best = pairs.reduce((best, pair) => (pair.scale > best.scale ? pair : best));
      [columns, chosenFor] = [{ hall: best.a.columns, leaders: best.b.columns }, purpose];
    }
    draw(columns);
    const scale = scaleOf(board.offsetWidth + 1, board.offsetHeight + 1); // these sizes are rounded
    draw({ ...columns, size: { width: width / scale, height: height / scale, scale } });
    fittedFor = shown();
  }

  return (/** @type {Draw} */ draw) => {
    const stage = root.querySelector(".tv-stage");
    observer?.disconnect();
    if (!stage) return;
    observer = new ResizeObserver(() => fit(stage, draw)); // which also reports the first size
    observer.observe(stage);
    fit(stage, draw);
  };
}

/**
 * Measures a part of the board with each number of columns.
 * @param {HTMLElement} board
 * @param {"hall" | "leaders"} name
 * @param {Draw} draw
 */
function ways(board, name, draw) {
  const part = /** @type {HTMLElement | null} */ (board.querySelector(`.${name}`));
  if (!part) return [{ columns: 1, width: 0, height: 0 }];
  return Array.from({ length: MOST_COLUMNS[name] }, (_, index) => {
    draw({ hall: 1, leaders: 1, [name]: index + 1 });
    return { columns: index + 1, width: part.offsetWidth, height: part.offsetHeight };
  });
}
