// Draws the chart of each player's chance of winning through the game.

import { symbolOf } from "../../components/seats.js";
import { svg } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";

/** @import { Review } from "../../net/shapes.js" */

const PLOT = { left: 50, top: 12, width: 196, height: 130 };
const WIDTH = 256;
const SYMBOLS = 3; // how many of its seat's symbols mark each line

/**
 * Returns the chart, with the turning points and the replay's position marked. A click on it calls `go`.
 * @param {Review} review
 * @param {number} events  how many events the replay has shown
 * @param {(events: number) => void} go
 */
export function chart({ chart: points, turning_points: turns }, events, go) {
  const [first, last] = [points[0].event, points[points.length - 1].event];
  /** @param {number} event */
  const x = (event) => PLOT.left + (PLOT.width * Math.max(0, event - first)) / Math.max(1, last - first);
  /** @param {number} chance */
  const y = (chance) => PLOT.top + PLOT.height * (1 - chance);
  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(chance)}h${PLOT.width}` }),
    svg("text", { x: PLOT.left - 4, y: y(chance) + 5 }, `${chance * 100}%`),
  ]);
  const lines = points[0].chances.map((_, seat, all) => {
    const spots = points.map(({ event, chances }) => [x(event), y(chances[seat])]);
    const symbols = Array.from({ length: SYMBOLS }, (_, index) => {
      const [left, top] = spots[Math.floor((spots.length * (index + (seat + 0.5) / all.length)) / SYMBOLS)];
      return svg("use", { href: symbolOf(seat), x: left - 7, y: top - 7, width: 14, height: 14 });
    });
    return svg("g", { class: `line seat-${seat}` }, svg("path", { d: `M${spots.join("L")}` }), symbols);
  });
  /** @type {(event: number, kind: string) => Node} */
  const upright = (event, kind) => svg("path", { class: kind, d: `M${x(event)} ${PLOT.top}v${PLOT.height}` });
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    const box = /** @type {Element} */ (click.currentTarget).getBoundingClientRect();
    go(first + ((((click.x - box.x) * WIDTH) / box.width - PLOT.left) / PLOT.width) * (last - first));
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} 154`, role: "img", "aria-label": t("review.chart"), onclick },
    grid,
    turns.map((event) => upright(event, "turning")),
    upright(events, "now"),
    lines,
  );
}
