// Defines what each game's folder exports, and the scene that it draws from.

/** @import { Motion } from "../dom/motion.js" */
/** @import { Say } from "../i18n/translate.js" */
/** @import { GameInfo } from "../net/protocol.js" */
/** @import { Fact, Position } from "../net/shapes.js" */

/**
 * Holds everything that a board is drawn from, and the functions through which it acts on taps.
 * @template [P=Position]  the game's position
 * @template [F=Fact]  the game's facts
 * @template [S=object]  what the player can select on the way to a move
 * @typedef {object} Scene
 * @property {P} position
 * @property {P | null} previous  the position before `news`, if this viewer saw it
 * @property {F[]} news  the facts that the shown update added; none once their recap is dismissed
 * @property {string[]} moves  the legal moves; none while the viewer cannot move
 * @property {(seat: number) => Node} label  returns a seat's symbol and name
 * @property {Partial<S>} picked  what the player has selected so far; emptied by every update
 * @property {(picked: Partial<S>) => void} pick  replaces `picked`, and redraws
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
 * @property {(scene: Scene) => Node[]} draw
 * @property {(scene: Scene, motion: Motion) => void} animate  animates `scene.news`
 * @property {(scene: Scene) => string} prompt  says what the seat to move should do
 * @property {(scene: Scene) => {text: string, key?: string}} tip  gives a guided game's tip, and the
 *   `data-key` to point at
 * @property {(say: Say) => Record<string, Node>} figures  draws an illustration for each chapter of the rules
 * @property {(move: string, say: Say, position?: Position) => string} describe  puts a move into words
 * @property {(scene: Scene, move: string) => string} keyFor  gives the `data-key` to tap next for a move
 * @property {string[]} RECAP  the codes of the facts that make up a round's result
 * @property {string[]} CHOICES  the codes of the facts that tell of their seat's own choice
 * @property {string[]} FOCUS  selectors for the keyboard's focus, in order of preference
 *
 * @typedef {GameInfo & {board: Board}} Game
 */

/**
 * The page also reads these facts, in any game. The score sheet needs the position's `round` as well.
 * @typedef {Fact & {round: number, scores: number[]}} RoundEnded  Has the code "round_ended".
 * @typedef {Fact & {seat: number}} Gain  Has a `gain.CODE` sentence, which a recap lists beside the seat.
 */

export {};
