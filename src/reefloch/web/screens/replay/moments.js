// Draws the turns that a review lists: the moves as small pieces, what they cost, and why.

import { drawnMoves } from "../../components/board/advice.js";
import { sign } from "../../components/board/marks.js";
import { stillScene } from "../../components/board/stage.js";
import { button, h } from "../../dom/elements.js";
import { SMALLEST_LOSS } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { shownStop } from "./cursor.js";

/** @import { Child } from "../../dom/elements.js" */
/** @import { Dispatch, Mistake, State } from "./types.js" */

/**
 * @param {State} state
 * @param {Mistake} mistake
 */
export function retryLink({ id }, { event }) {
  const href = `#retry=${id}&at=${event}&review`;
  return h("a", { class: "button", href, "data-key": `retry ${event}` }, t("puzzle.again"));
}

/**
 * @param {State} state
 * @param {Dispatch} dispatch
 * @param {Mistake[]} mistakes
 */
export function mistakeList(state, dispatch, mistakes) {
  const items = mistakes.map((each) => {
    const position = state.review.positions[each.event];
    return moment(state, dispatch, {
      ...each,
      kind: "played",
      moves: each.played,
      cost: costOf(each),
      why: position && state.gameText.explain("flaw", each.reason, position),
      link: retryLink(state, each),
    });
  });
  return h("ol", { class: "moments mistakes plain" }, items);
}

/**
 * @param {State} state
 * @param {Dispatch} dispatch
 * @param {{event: number, round: number, moves: string[]}} turn
 */
export function praisedTurn(state, dispatch, turn) {
  return h("ol", { class: "moments best plain" }, moment(state, dispatch, { ...turn, kind: "better" }));
}

/**
 * Returns one of the reviewed player's turns, with the button that shows it on the board.
 * @param {State} state
 * @param {Dispatch} dispatch
 * @param {{event: number, round: number, kind: "played" | "better", moves: string[], cost?: string, why?: string,
 *   link?: Child}} turn
 */
function moment(state, dispatch, { event, round, kind, moves, cost, why, link }) {
  const { gameText, review } = state;
  const position = review.positions[event];
  const drawn = position
    ? drawnMoves(gameText, stillScene(gameText, { position, previous: null, news: [] }, "", dispatch), moves)
    : gameText.describe(moves);
  const show = () => dispatch({ type: "show moment", events: event, seat: review.about });
  return h(
    "li",
    { "data-key": `moment ${event}`, "aria-current": event === shownStop(state).events },
    h("p", { class: "when" }, h("b", {}, gameText.say("scores.round", { round })), " ", h("span", {}, cost)),
    h("p", { class: "moves" }, sign(kind), drawn),
    why && h("p", {}, why),
    h("div", { class: "buttons" }, button(t("review.show"), show), link),
  );
}

/**
 * Says what a mistake has cost. A loss too small to make it one goes unsaid, as it may be the playouts' noise:
 * such a move is a mistake for its points, or for a plain cause.
 * @param {Mistake} mistake
 */
export function costOf({ loss, points }) {
  if (loss >= SMALLEST_LOSS) return t("review.chance", { percent: Math.round(100 * loss) });
  return points >= 1 ? t("review.points", { points: Math.round(points) }) : "";
}
