// Draws the chart of one player's chance of winning through the game.

import { svg } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";

/** @import { ChartPoint, Review } from "../../net/shapes.js" */

const PLOT = { left: 48, top: 12, width: 200, height: 100 };
const [WIDTH, HEIGHT] = [256, 138];
const MOST_SPOTS = 24; // each is the mean of some turns, which evens out the swing from seat to seat
const LABEL_WIDTH = 20;

/**
 * Returns the chart, with the rounds, the seat's costliest moves and the replay's position marked.
 * @param {Review} review
 * @param {number} seat
 * @param {number} events  how many events the replay has shown
 * @param {(events: number) => void} go  called on a click
 */
export function chart({ chart: points, seats }, seat, events, go) {
  const [first, last] = [points[0].event, points[points.length - 1].event];
  const bottom = PLOT.top + PLOT.height;
  /** @param {number} event */
  const x = (event) => PLOT.left + (PLOT.width * Math.max(0, event - first)) / Math.max(1, last - first);
  /** @param {number} chance */
  const y = (chance) => bottom - PLOT.height * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(chance)}h${PLOT.width}` }),
    svg("text", { x: PLOT.left - 4, y: y(chance) + 5 }, `${chance * 100}%`),
  ]);
  const starts = points.filter((point, index) => point.round !== points[index - 1]?.round);
  let labelled = -LABEL_WIDTH;
  const rounds = starts.flatMap(({ event, round }, index) => {
    const [left, right] = [x(event), x(starts[index + 1]?.event ?? last)];
    const middle = (left + right) / 2;
    const fits = round > 0 && middle - labelled >= LABEL_WIDTH;
    if (fits) labelled = middle;
    return [
      index % 2 === 1 &&
        svg("rect", { class: "band", x: left, y: PLOT.top, width: right - left, height: PLOT.height }),
      fits && svg("text", { class: "round-label", x: middle, y: bottom + 19 }, round),
    ];
  });
  const line = smoothed(points, seat).map(([event, chance]) => [x(event), y(chance)]);
  const mistakes = seats[seat].costliest.map((event) =>
    svg("circle", { class: "costly", cx: x(event), cy: heightAt(line, x(event)), r: 4.5 }),
  );
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    const box = /** @type {Element} */ (click.currentTarget).getBoundingClientRect();
    go(first + ((((click.x - box.x) * WIDTH) / box.width - PLOT.left) / PLOT.width) * (last - first));
  };
  return svg(
    "svg",
    {
      class: `chart seat-${seat}`,
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("review.chart"),
      onclick,
    },
    rounds,
    grid,
    svg("path", { class: "area", d: `M${PLOT.left} ${bottom}L${line.join("L")}V${bottom}z` }),
    svg("path", { class: "line", d: `M${line.join("L")}` }),
    svg("path", { class: "now", d: `M${x(events)} ${PLOT.top}V${bottom}` }),
    mistakes,
  );
}

/**
 * Returns a few pairs of an event and the seat's chance there. The first and the last are exact.
 * @param {ChartPoint[]} points
 * @param {number} seat
 */
function smoothed(points, seat) {
  const inner = points.slice(1, -1);
  const size = Math.ceil(inner.length / MOST_SPOTS);
  const groups = inner.flatMap((_, index) => (index % size === 0 ? [inner.slice(index, index + size)] : []));
  return [points.slice(0, 1), ...groups, points.slice(-1)].map((group) => [
    group.reduce((sum, { event }) => sum + event, 0) / group.length,
    group.reduce((sum, { chances }) => sum + chances[seat], 0) / group.length,
  ]);
}

/**
 * Returns where a line is at `left`.
 * @param {number[][]} line
 * @param {number} left
 */
function heightAt(line, left) {
  const next = Math.max(
    1,
    line.findIndex(([x]) => x >= left),
  );
  const [[x0, y0], [x1, y1]] = [line[next - 1], line[next]];
  return y0 + ((y1 - y0) * (left - x0)) / (x1 - x0 || 1);
}
