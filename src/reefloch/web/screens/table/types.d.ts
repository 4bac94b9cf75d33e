// Declares the state of a table's screen, the events that change it, and the effects that they lead to.

import type { Animate, BoardEffect, BoardEvent, Layout } from "../../components/board/types.js";
import type { Newcomer } from "../../components/players/newcomer.js";
import type { SetReadAloud } from "../../components/sound/read-aloud.js";
import type * as program from "../../dom/program.js";
import type { Game, Lesson } from "../../games/contract.js";
import type {
  AnyRequest,
  Catalogue,
  ChatLine,
  ChatUpdate,
  GameInfo,
  GameUpdate,
  Hint,
  Listing,
  OwnResult,
  Problem,
  TableUpdate,
} from "../../net/protocol.js";
import type { Fact, Position } from "../../net/shapes.js";
import type { Unsent } from "../../net/table-connection.js";
import type { Avatar, Player } from "../../storage/players.js";
import type { Options, Setup } from "../../storage/setups.js";

export interface State {
  catalogue: Catalogue;
  game: Game;
  /** The latest that the table has said of itself. */
  table: TableUpdate;
  device: Device;
  parts: Parts;
  chat: Chat;
  layout: Layout;
  /** From the opening of a table that is waiting, until its game begins. */
  lobby: Lobby | null;
  /** From the game's first update on. */
  play: Play | null;
}

export type Playing = State & { play: Play };

/** The files that a game in progress does not need. Each is loaded before the update that calls for it. */
export interface Parts {
  lobby?: typeof import("./lobby/lobby.js");
  challenge?: typeof import("./challenge.js");
  strangers?: typeof import("./room/strangers.js");
  ending?: typeof import("./ending/result.js");
}

/** What the clock, the tab, the connection and the storage say. It is read afresh before each event. */
export interface Device {
  now: number;
  hidden: boolean;
  connected: boolean;
  /** On a shared device, the seat whose secrets were asked for. */
  watched: number | null;
  /** The requests that this table has not answered yet. */
  outbox: AnyRequest[];
  players: Player[];
  keys: string[];
  /** Whether to warn that the browser refuses to store the keys. */
  atRisk: boolean;
  /** The milliseconds between other players' moves. */
  pace: number;
  confirms: boolean;
  wantsAmbience: boolean;
  vibrates: boolean;
  endsEmptyTurns: boolean;
  /** Whether a guided table's opening dialog has been shown. */
  introduced: boolean;
  /** The keys of the players who want to be read to. */
  listeners: string[];
  /** Whether the player who played last wants that, or the device while it has no player. */
  readsAloud: boolean;
  canSpeak: boolean;
  /** The number of the last line of chat that was in sight. */
  read: number;
  /** The index of the last event that was on this device's screen, in any tab. */
  seen: number;
  /** The topics of the lessons that were shown in this game ever, and at this guided table. */
  explained: { ever: string[]; here: string[] };
}

export interface Chat {
  lines: ChatLine[];
  draft: string;
  /** On a shared device, the seat that has said it is writing. */
  writer: string;
  inSight: boolean;
  openedAt: number;
  /** The names of those who lost by not moving. Only the chat tells them from those who resigned. */
  timedOut: (string | null)[];
}

export type Arrangement = Setup & { game: GameInfo };

export interface Lobby {
  /** The key of the player who was chosen to sit down. */
  chosen: string | null;
  /** Who is giving their name to sit down, on a device that had no player. */
  newcomer?: Newcomer | null;
  /** The listed tables, for someone who waits for strangers. */
  listings?: Listing[];
  /** For a host, whether other devices can reach the server. */
  reachable?: boolean;
  /** The host's changes, until the table has them. */
  change: {
    wanted: Arrangement;
    sent: Arrangement;
    /** The table's version, as the host last saw its people. */
    after: number;
    /** Whether the game starts once the table has accepted them. */
    starts: boolean;
  } | null;
}

export interface Play {
  pacing: Pacing;
  /** The facts that the shown update added, and the position before them. */
  news: Fact[];
  previous: Position | null;
  /** What the updates wait for until the player has read it. */
  interruption: Interruption | null;
  /** The index of the last event that was on this screen. */
  seen: number;
  /** The seat at this device that the table is waiting for, which the board may not show yet. */
  awaited: number | null;
  /** The indexes of the events that a bot chose for a person. */
  byStandIn: Set<number>;
  winners: number[] | null;
  /** What the player has selected on the way to a move. */
  picked: object;
  proposal: Proposal | null;
  /** The move that was just refused, for the board to show what would fit. */
  refused: string | null;
  /** The `after` of an empty turn whose move the table refused, which leaves it to the player. */
  refusedTurn: number | null;
  /** `begun` says that the player has made some of its moves. */
  hint: (Hint & { begun: boolean }) | null;
  asksForHint: boolean;
  /** The lesson for the choice that the player faces. It counts as explained once they have gone on. */
  lesson: { choice: string; topic: string | null };
  /** Whether a guided game's opening dialog is open. */
  introducing: boolean;
  resultFolded: boolean;
  /** How the finished game counts for this device's players, once that has been fetched. */
  results: Progress[] | null;
}

export interface Progress {
  result: OwnResult;
  /** The level of the bots that suit the player now. Without a rated game, nothing says which does. */
  suggested: string | null;
}

export interface Pacing {
  queue: { update: GameUpdate; arrived: number }[];
  shown: GameUpdate;
  /** All facts up to the shown update. */
  facts: Fact[];
  shownAt: number;
  /** When the updates now waiting began to queue. */
  backlogSince: number;
  /** How many milliseconds the shown update's animations take. */
  motion: number;
  /** When the shown turn's timer runs out. */
  deadline: number | null;
}

export type Interruption =
  | { kind: "catch-up"; facts: Fact[] }
  /** `unattended` makes it end by itself. The facts of a game's `finale` follow it, and then a `lesson`. */
  | { kind: "recap"; facts: Fact[]; finale: Fact[]; unattended: boolean; lesson?: Lesson }
  | { kind: "lesson"; lesson: Lesson };

/** What lies over the board. */
export type Sheet = Interruption | { kind: "cover"; seat: number } | { kind: "result" };

/** A move that is shown, but not made yet. */
export interface Proposal {
  /** The position that it is for. */
  shown: GameUpdate;
  text: string;
  /** Each move that it may become, with its button's label. */
  options: [string, string?][];
  /** It waits for a confirmation, or for its countdown to end, or for the table's answer after that. */
  status: "asking" | "counting" | "sent";
}

export type Entrance = { type: "sit" } | { type: "join" } | { type: "ask"; seat: number };

/** The event that a request's answer becomes. `problem` is filled in if it was refused. */
export type Answer = { problem?: Problem | null } & (
  | { type: "move answered"; move: string | null; counted: boolean; emptyTurn?: number }
  | { type: "line answered"; text: string }
  | { type: "change answered" }
  | { type: "rematch answered" }
);

export type Event =
  | BoardEvent
  | Answer
  /** A tap that changes nothing until its effect has. */
  | { type: "command"; effect: Effect }
  /** Something in `Device` has changed. */
  | { type: "refresh" }
  | { type: "tick" }
  /** A toast is telling of a request that the table has refused. */
  | { type: "refused"; problem: Problem }
  | { type: "speak again" }
  | { type: "visibility" }
  | { type: "leaving" }
  | { type: "table"; update: TableUpdate; game: Game }
  | { type: "game"; update: GameUpdate }
  // The chat
  | { type: "chat"; update: ChatUpdate }
  | { type: "edit chat"; changes: Partial<Pick<Chat, "draft" | "writer" | "inSight">> }
  | { type: "say" }
  // The lobby
  | { type: "choose player"; player: Player }
  | { type: "sit"; player: Player }
  | { type: "arrange"; wanted: Arrangement }
  /** Any open seats go. `lastOptions` has the values of the options that fewer players then allow. */
  | { type: "start"; lastOptions: Options }
  | { type: "edit newcomer"; changes: Partial<Newcomer> }
  | { type: "learned"; news: Pick<Lobby, "listings" | "reachable" | "newcomer"> }
  // Pacing and sheets
  | { type: "due" }
  | { type: "animated"; length: number }
  | { type: "dismiss" }
  | { type: "introduced" }
  | { type: "unfold result" }
  | { type: "results"; results: Progress[] }
  // Moves and hints
  | { type: "pick"; picked: object }
  | { type: "offer"; text: string; options: [string, string?][]; asks: boolean }
  | { type: "move"; move: string }
  | { type: "countdown over" }
  | { type: "end empty turn" }
  | { type: "cancel" }
  | { type: "undo" }
  | { type: "ask for hint" }
  | { type: "hint"; after: number; hint: Hint | null };

export type RequestEffect =
  | { type: "request"; request: Unsent; answer?: Answer }
  /** Asks first, and then closes the menu and sends the request. */
  | { type: "confirm"; title: string; consequence: string; request: Unsent }
  /** Comes to the table as `player`, or as this device's guest, or as whoever says that they are playing. */
  | { type: "enter"; request: Entrance; player?: Player }
  | { type: "ask for seat"; seat: number }
  | { type: "recover"; seat: number }
  | { type: "withdraw"; ask: number }
  | { type: "tell late refusal"; problem: Problem }
  | { type: "cancel request"; id: string; quietly?: boolean }
  | { type: "watch"; seat: number | null }
  | { type: "rename"; seat: number | null }
  | { type: "choose avatar"; seat: number; avatar: Avatar }
  | { type: "claim seat"; seat: number }
  | { type: "claim seats" };

export type RoomEffect =
  | { type: "open menu" }
  | { type: "draw menu" }
  /** With a seat, it is that seat's private link. */
  | { type: "show invitation"; seat?: number }
  | { type: "show rules" }
  | { type: "renew alerts" }
  | { type: "keep keys" }
  | { type: "dismiss warning" }
  | { type: "go to table"; id: string }
  /** `typing` is measured just before the chat moves from the lobby to the side panel. */
  | { type: "move chat"; typing?: boolean }
  // Subscriptions
  | { type: "listen" }
  | { type: "keep screen on"; onlyOnTv: boolean; key: unknown }
  | { type: "withdraw alerts" }
  | { type: "observe chat"; key: unknown }
  | { type: "keep draft"; text: string; key: unknown }
  | { type: "mark read"; number: number }
  | { type: "await round"; club: string };

export type LobbyEffect =
  | { type: "remember rules"; arrangement: Arrangement }
  | { type: "choose player" }
  | { type: "set listed"; listed: boolean }
  | { type: "watch listings"; key: string }
  | { type: "watch reach" }
  | { type: "expect newcomer" }
  /** Finds out who sits down: the one at this device, another one, or its member of a club. */
  | { type: "ask who sits"; another?: boolean; club?: string };

export type StrangersEffect = { type: "choose phrase" } | { type: "avoid"; name: string; avoid: boolean };

export type PlayEffect =
  | Animate
  | { type: "announce turn" }
  | { type: "bookmark"; seen: number }
  | { type: "note lesson"; topic: string; guided: boolean }
  | { type: "fetch hint"; after: number; seat: number }
  | { type: "introduce guide" }
  | { type: "show goals" }
  | { type: "try again" }
  | { type: "draw introduction" }
  | { type: "start guide"; number: number }
  /** Turns reading aloud on for the player whom a guide leads. */
  | { type: "offer reading" }
  | SetReadAloud
  | { type: "show scores" }
  | { type: "save record" }
  // Subscriptions
  | { type: "title"; yourTurn: boolean }
  | { type: "alarm"; at: number; key: unknown }
  | { type: "clock" }
  | { type: "vibrate" }
  | { type: "ambience" }
  | { type: "withdraw toast"; text: string; key: unknown }
  | { type: "fetch results" };

export type Effect = BoardEffect<Event> | RequestEffect | RoomEffect | LobbyEffect | StrangersEffect | PlayEffect;

export type Step = program.Step<State, Effect>;
export type PlayStep = program.Step<Playing, Effect>;
export type Dispatch = program.Dispatch<Event>;
