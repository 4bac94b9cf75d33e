// Draws the middle of the loch: the round's number, the three movement cards and the timer.

import { symbolOf } from "../../../components/seats.js";
import { svg } from "../../../dom/elements.js";
import { suggested } from "../advice.js";
import { ART, cardLabel, DUMMY } from "../pieces.js";

/** @import { LochNessScene } from "../choices.js" */
/** @import { MovementCard } from "../shapes.js" */

const BLOCKERS = 6;
const TRACK = 88; // the length of the timer's track

/** @param {LochNessScene} scene */
export function centre(scene) {
  const { position, say } = scene;
  const sum = position.turned_up && position.cards.reduce((total, card) => total + Number(card.value), 0);
  return svg(
    "g",
    { class: "middle-of-loch" },
    svg(
      "text",
      { class: "round-number", y: -41 },
      position.round
        ? say("board.round", position)
        : say("board.blockers_left", { number: BLOCKERS - Number(position.blockers?.length) }),
    ),
    sum !== false &&
      svg("text", { class: "sum", "data-key": "sum", x: 73, y: 1, "aria-hidden": true }, `=${sum}`),
    position.cards.map((card, index) => laidCard(scene, card, index + 1)),
    timer(scene),
  );
}

/**
 * Draws a movement card, or its empty place. Both sides are drawn, so that it can be turned over.
 * @param {LochNessScene} scene
 * @param {MovementCard} card
 * @param {number} number
 */
function laidCard(scene, card, number) {
  const { position, proposed, say } = scene;
  const seat = card.seat ?? DUMMY;
  const guess = suggested(scene, number)?.value;
  const previewed = proposed?.startsWith("card") && position.cards.find((each) => !each.laid) === card;
  const [laid, value] = previewed ? [true, proposed?.split(" ")[1]] : [card.laid, card.value];
  const outline = { x: -16, y: -24, width: 32, height: 48, rx: 5 };
  const symbol = () => svg("use", { href: symbolOf(seat), x: -7, y: 6, width: 14, height: 14 });
  return svg(
    "g",
    {
      class: ["laid", `seat-${seat}`, !laid && "missing"],
      transform: `translate(${(number - 2) * 36} -8)`,
      role: "img",
      "aria-label": cardLabel(say, { ...card, laid, value }, number),
    },
    svg(
      "g",
      { class: "side-down", "data-key": `back ${number}`, opacity: value === null ? 1 : 0 },
      svg("rect", outline),
      svg("text", { class: [guess && "guess"], y: 1 }, laid && `${guess ?? ""}?`),
      symbol(),
    ),
    value !== null &&
      svg(
        "g",
        { class: "side-up", "data-key": `face ${number}` },
        svg("rect", outline),
        svg("text", { y: 1 }, value),
        symbol(),
      ),
    position.peeked === number &&
      svg("use", { class: "peeked", href: "#icon-eye", x: 2, y: -33, width: 18, height: 18 }),
  );
}

/**
 * Draws the track on which the small Nessie counts towards the game's end.
 * @param {LochNessScene} scene
 */
function timer({ position, say }) {
  const { timer, timer_end: end } = position;
  const label = say("board.timer", { timer, end });
  return svg(
    "g",
    { class: "timer", role: "img", "aria-label": label },
    svg("path", { d: `M${-TRACK / 2} 35h${TRACK}v-12l9 4-9 4` }),
    svg(
      "g",
      { "data-key": "small nessie", style: { transform: timerAt(timer, end) } },
      svg("use", { href: `${ART}-nessie`, x: -11, y: 18, width: 22, height: 19 }),
    ),
    svg("text", { y: 55 }, svg("tspan", { "data-key": "timer", "data-value": timer }, timer), `/${end}`),
  );
}

/**
 * Returns the CSS transform that puts the small Nessie at `timer` on her track.
 * @param {number} timer
 * @param {number} end
 */
export function timerAt(timer, end) {
  return `translateX(${((Math.min(1, timer / end) - 0.5) * TRACK).toFixed(1)}px)`;
}
