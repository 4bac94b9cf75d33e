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
 * @typedef {{protocol: number, games: GameInfo[], levels: string[], words: Words}} Catalogue
 * @typedef {{id: string, code: string, game: string, status: Status, names: (string | null)[],
 *   your_move: boolean}} Summary
 * @typedef {{address: string | null, can_open: boolean}} Reach
 *
 * @typedef {{name: string | null, person: boolean, bot: string | null,
 *   presence: "here" | "gone" | "away" | null, ask: number | null}} SeatInfo
 * @typedef {{type: "table", id: string, code: string, game: string, options: Options, timer: number | null,
 *   status: Status, after: number, seats: SeatInfo[], yours: number[], key_starts: string[], asking: number[],
 *   host: boolean, rematch: string | null}} TableUpdate
 * @typedef {{seat: number | null, to_move: number | null, players: number, scores: number[], winners: number[],
 *   options: Options, round: number, phase: string}} Position
 * @typedef {{type: "game", seat: number | null, after: number, first: number, facts: Fact[], position: Position,
 *   legal_moves: string[], can_undo: boolean, seconds_left: number | null}} GameUpdate
 * @typedef {{number: number, code: string, name: string | null, text: string | null}} Line
 * @typedef {TableUpdate | GameUpdate | {type: "chat", lines: Line[]}} Update
 */

/**
 * What a board is drawn from.
 * @template P
 * @typedef {object} Scene
 * @property {Position & P} position
 * @property {string[]} moves  the legal moves; none while the viewer cannot move
 * @property {string[]} names  by seat
 * @property {(seat: number) => Node} label  a seat's symbol and name
 * @property {Fact[]} news  the facts of the update being shown
 * @property {Record<string, any>} picked  what the player has selected so far; emptied by every update
 * @property {(picked: Record<string, any>) => void} pick
 * @property {(move: string) => void} play  an illegal move is answered with the reason
 * @property {(key: string, values?: Record<string, any>) => string} say
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene<any>) => Node[]} draw
 * @property {(scene: Scene<any>) => string} prompt  what the seat to move should do
 * @property {string[]} RECAP  the codes of the facts that make up a round's result
 */

export {};
