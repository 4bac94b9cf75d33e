// The shapes of docs/protocol.md, and what a game's folder exports.

/**
 * @typedef {Record<string, string>} Words
 * @typedef {Record<string, boolean | number>} Options
 * @typedef {{code: string, event: number} & Record<string, any>} Fact
 * @typedef {{code: string, message: string, details: Record<string, any>}} Problem
 * @typedef {"waiting" | "playing" | "over"} Status
 *
 * @typedef {{name: string, default: boolean | number, least: number | null, most: number | null}} OptionInfo
 * @typedef {{name: string, players: number[], options: OptionInfo[], presets: Record<string, Options>,
 *   words: Words}} GameInfo
 * @typedef {{protocol: number, build: string, games: GameInfo[], levels: string[], words: Words}} Catalogue
 * @typedef {{id: string, code: string, game: string, status: Status, names: (string | null)[],
 *   people: boolean[], your_move: boolean}} Summary
 * @typedef {{address: string | null, can_open: boolean}} Reach
 *
 * @typedef {{name: string | null, person: boolean, bot: string | null,
 *   presence: "here" | "gone" | "away" | null, ask: number | null}} SeatInfo
 * @typedef {{type: "table", id: string, code: string, game: string, options: Options, timer: number | null,
 *   hints: boolean, status: Status, after: number, seats: SeatInfo[], yours: number[], key_starts: string[], asking: number[],
 *   host: boolean, rematch: string | null}} TableUpdate
 * @typedef {{seat: number | null, to_move: number | null, players: number, scores: number[], winners: number[],
 *   options: Options, round: number, phase: string}} Position
 * @typedef {{type: "game", seat: number | null, after: number, first: number, facts: Fact[], position: Position,
 *   events: string[], legal_moves: string[], can_undo: boolean, seconds_left: number | null}} GameUpdate
 * @typedef {{number: number, code: string, name: string | null, text: string | null}} Line
 * @typedef {TableUpdate | GameUpdate | {type: "chat", lines: Line[]}} Update
 *
 * @typedef {{game: string, names: (string | null)[], people: boolean[], stops: number[], facts: Fact[]}} Replay
 * @typedef {{event: number, seat: number, best: string, loss: number, played: string[], better: string[],
 *   reason: Fact}} Judged  the last three only with a loss
 * @typedef {{moves: Judged[], chart: {event: number, chances: number[]}[], turning_points: number[],
 *   seats: {play: number, luck: number}[]}} Review
 */

/**
 * @typedef {object} Voice  what a sentence needs besides its values
 * @property {Words} [words]  a game's, which come before the shared ones
 * @property {string[]} [names]  by seat
 * @property {number | null} [reader]  the seat that is spoken to
 *
 * @typedef {(key: string, values?: Record<string, any>) => string} Say
 * @typedef {{text: string, moves: Record<string, string>}} Proposal  each move with its button's label
 */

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
 * @property {(scene: Scene<any>, motion: import("./dom/motion.js").Motion) => void} animate  the news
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
