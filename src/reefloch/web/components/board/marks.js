// Shows a position in which no move can be made, with the coach's marks on it.

import { h, icon, keyed } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { toast } from "../overlays.js";

/** @import { Marks, Scene } from "../../games/contract.js" */
/** @import { GameText } from "../game-text.js" */
/** @import { Position } from "../../net/shapes.js" */

const KINDS = /** @type {const} */ (["played", "better"]);

/**
 * Returns a scene in which every tap is refused.
 * @param {GameText} gameText
 * @param {Pick<Scene, "position" | "previous" | "news">} shown
 * @param {string} refusal
 * @returns {Scene}
 */
export function stillScene(gameText, { position, previous, news }, refusal) {
  const refuse = () => toast(refusal);
  return {
    ...{ position, previous, news },
    ...{ moves: [], picked: {}, proposed: null, confirmation: null, outlook: null, marks: null },
    ...{ pick: refuse, play: refuse, playSoon: refuse, propose: refuse, refuse, explain: toast },
    label: (seat) => gameText.label(seat),
    face: (seat) => gameText.face(seat),
    say: (key, values) => gameText.say(key, values),
  };
}

/**
 * Ticks the buttons that the better moves take, or numbers them in order. Other played ones get a cross.
 * @param {HTMLElement} stage
 * @param {GameText} gameText
 * @param {Marks} marks
 */
export function markButtons(stage, gameText, marks) {
  const [played, better] = KINDS.map((kind) => marks[kind].map(gameText.game.board.keysOf));
  for (const key of new Set([...played, ...better].flat())) {
    const step = 1 + better.findIndex((keys) => keys.includes(key));
    keyed(stage, key)?.append(step ? sign("better", better.length > 2 && step) : sign("played"));
  }
}

/**
 * Returns a line of text for each of the marked ways to go on, with its sign.
 * @param {GameText} gameText
 * @param {Marks} marks
 * @param {Position} position
 */
export function markedLines(gameText, marks, position) {
  return KINDS.filter((kind) => marks[kind].length > 0).map((kind) => {
    const better = marks.played.length > 0 ? "coach.better" : "coach.best";
    const key = kind === "played" ? "coach.played" : better;
    return h(
      "span",
      { class: "marked" },
      sign(kind),
      t(key, { moves: gameText.describe(marks[kind], position) }),
    );
  });
}

/**
 * @param {keyof Marks} kind
 * @param {number | false} step  shown in place of the tick
 */
export function sign(kind, step = false) {
  const attributes = { class: ["sign", kind], "data-step": step };
  return h("span", attributes, !step && icon(kind === "played" ? "cross" : "tick"));
}
