// Defines what each game's folder exports, and the scene that it draws from.

/** @import { Motion } from "../dom/motion.js" */
/** @import { Say } from "../i18n/translate.js" */
/** @import { Fact, GameInfo, Position } from "../net/protocol.js" */

/**
 * Holds everything that a board is drawn from, and the functions through which it acts on taps.
 * @template P
 * @typedef {object} Scene
 * @property {Position & P} position
 * @property {(Position & P) | null} previous  the position before `news`, if this viewer saw it
 * @property {Fact[]} news  the facts that the shown update added; none once their recap is dismissed
 * @property {string[]} moves  the legal moves; none while the viewer cannot move
 * @property {(seat: number) => Node} label  returns a seat's symbol and name
 * @property {Record<string, any>} picked  what the player has selected so far; emptied by every update
 * @property {(picked: Record<string, any>) => void} pick  replaces `picked`, and redraws
 * @property {(move: string) => void} play  sends a move; if it is illegal, a toast says why
 * @property {(text: string, ...moves: [string, string?][]) => void} propose  like `play`, but confirms first
 * @property {string | null} proposed  the move that awaits confirmation, for the board to preview
 * @property {Node | null} confirmation  that move's buttons, for the board to place
 * @property {(text: string) => void} explain  shows a toast
 * @property {() => void} refuse  says why the viewer cannot move now
 * @property {Record<number, number> | null} forecast  a hint's chances, such as Nessie's for each island
 * @property {Say} say
 */

/**
 * Lists what a game's `index.js` exports.
 * @typedef {object} Board
 * @property {(scene: Scene<any>) => Node[]} draw
 * @property {(scene: Scene<any>, motion: Motion) => void} animate  animates `scene.news`
 * @property {(scene: Scene<any>) => string} prompt  says what the seat to move should do
 * @property {(scene: Scene<any>) => {text: string, key?: string}} tip  gives a guided game's tip, and the
 *   `data-key` to point at
 * @property {(say: Say) => Record<string, Node>} figures  draws an illustration for each chapter of the rules
 * @property {(move: string, say: Say, position?: any) => string} describe  puts a move into words
 * @property {(scene: Scene<any>, move: string) => string} keyFor  gives the `data-key` to tap next for a move
 * @property {string[]} RECAP  the codes of the facts that make up a round's result
 * @property {string[]} FOCUS  selectors for the keyboard's focus, in order of preference
 *
 * @typedef {GameInfo & {board: Board}} Game
 */

export {};
