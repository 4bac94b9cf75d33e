// The shapes of docs/protocol.md.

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
 * @typedef {{number: number, code: string, name: string | null, text: string | null}} ChatLine
 * @typedef {TableUpdate | GameUpdate | {type: "chat", lines: ChatLine[]}} Update
 *
 * @typedef {{game: string, names: (string | null)[], people: boolean[], stops: number[], facts: Fact[]}} Replay
 * @typedef {{event: number, seat: number, best: string, loss: number, played: string[], better: string[],
 *   reason: Fact}} Judged  the last three only with a loss
 * @typedef {{moves: Judged[], chart: {event: number, chances: number[]}[], turning_points: number[],
 *   seats: {play: number, luck: number}[]}} Review
 */

/**
 * @typedef {Record<string, unknown>} NewTable
 * @typedef {Record<string, unknown>} NewGuide
 * @typedef {Record<string, unknown>} PlayOn
 * @typedef {{code: string}} Code
 * @typedef {{tables: Record<string, string[]>}} OwnTables
 * @typedef {{key?: string, after: number}} AskForHint
 * @typedef {{id: string}} Identifier
 * @typedef {{id: string, code: string, link: string | null}} Invitation
 * @typedef {{moves: string[], reason: Fact, forecast: Record<number, number> | null}} Hint
 * @typedef {{progress: number, result: Review | null}} ReviewProgress
 */

export {};
