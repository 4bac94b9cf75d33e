// What a game's folder exports, and what it is given to draw from.

/** @import { Say } from "../i18n/translate.js" */
/** @import { Fact, GameInfo, Position } from "../net/protocol.js" */

/**
 * What a board is drawn from.
 * @template P
 * @typedef {object} Scene
 * @property {Position & P} position
 * @property {(Position & P) | null} previous  before the news, if this viewer saw it
 * @property {Fact[]} news  the facts of the update being shown; none once a recap of them is dismissed
 * @property {string[]} moves  the legal moves; none while the viewer cannot move
 * @property {(seat: number) => Node} label  a seat's symbol and name
 * @property {Record<string, any>} picked  what the player has selected so far; emptied by every update
 * @property {(picked: Record<string, any>) => void} pick
 * @property {(move: string) => void} play  an illegal move is answered with the reason
 * @property {(text: string, ...moves: [string, string?][]) => void} propose  like `play`, but asks first
 * @property {string | null} proposed  the move being previewed
 * @property {Node | null} confirmation  its buttons, for the board to place
 * @property {(text: string) => void} explain
 * @property {() => void} refuse  says why the viewer cannot move now
 * @property {Record<number, number> | null} forecast  from a hint
 * @property {Say} say
 */

/**
 * What a game's `index.js` exports.
 * @typedef {object} Board
 * @property {(scene: Scene<any>) => Node[]} draw
 * @property {(scene: Scene<any>, motion: import("../dom/motion.js").Motion) => void} animate  the news
 * @property {(scene: Scene<any>) => string} prompt  what the seat to move should do
 * @property {(scene: Scene<any>) => {text: string, key?: string}} tip  for a guided game, with what to point at
 * @property {(say: Say) => Record<string, Node>} figures  for each chapter of the rules
 * @property {(move: string, say: Say, position?: any) => string} describe
 * @property {(scene: Scene<any>, move: string) => string} keyFor  the `data-key` to tap next for that move
 * @property {string[]} RECAP  the codes of the facts that make up a round's result
 * @property {string[]} FOCUS  selectors for where a keyboard should be, the first that matches
 *
 * @typedef {GameInfo & {board: Board}} Game
 */

export {};
