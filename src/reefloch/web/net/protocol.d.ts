// Declares the Python types of reefloch.protocol.
// `make types` generates this file: do not edit it.

export type Declared =
  | Problem
  | Hello
  | Request
  | Ping
  | Watch
  | Sit
  | Leave
  | SeatPlan
  | Arrange
  | Start
  | Move
  | Undo
  | Say
  | HandOver
  | Ask
  | Withdraw
  | Answer
  | Join
  | Rename
  | ChooseAvatar
  | Remove
  | PassHost
  | Resign
  | Stop
  | Rematch
  | LobbyRequest
  | PeopleRequest
  | SeatRequest
  | PlayRequest
  | EndRequest
  | AnyRequest
  | Command
  | Predecessor
  | SeatInfo
  | GuestInfo
  | TableUpdate
  | GameUpdate
  | ChatLine
  | ChatUpdate
  | Done
  | Refused
  | Farewell
  | Update
  | NewTable
  | NewGuide
  | Invitation
  | Code
  | OwnTables
  | Summary
  | AskForHint
  | Hint
  | Identifier
  | Replay
  | Review
  | PlayOn
  | PuzzleInfo
  | Attempt
  | OptionInfo
  | GameInfo
  | Catalogue
  | Reach
  | PushKey
  | PushEndpoint
  | PushSubscription
  | QrText
  | Recovery
  | Pruning
  | PrivateLink
  | AsPlayer
  | SavePlayer
  | RenewKey
  | HeldSeat
  | ClaimSeats
  | AskForResults
  | SeatResult
  | Result
  | Rating
  | OwnResult
  | Results
  | Rivalry
  | PastRating
  | GameRecord
  | ClubName
  | Profile
  | PlayerExport
  | NewClub
  | VisitClub
  | ReadInvitation
  | JoinClub
  | OpenTable
  | TakeSeat
  | CheckIn
  | RemoveMember
  | RestoreMember
  | SetOrganiser
  | VoidResult
  | StartSeason
  | PlanTournament
  | StartRound
  | EndTournament
  | MemberCommand
  | OrganiserCommand
  | AnyClubCommand
  | ClubCommand
  | ClubAnswer
  | MemberInfo
  | Standing
  | RoundTable
  | TournamentInfo
  | ClubResult
  | ClubPage
  | Answer1;
export type LobbyRequest = Sit | Leave | Arrange | Start;
export type PeopleRequest = Say | Join | Rename | ChooseAvatar | Remove | PassHost;
export type SeatRequest = HandOver | Ask | Withdraw | Answer1;
export type PlayRequest = Move | Undo;
export type EndRequest = Resign | Stop;
export type AnyRequest =
  | Ping
  | Watch
  | Rematch
  | Sit
  | Leave
  | Arrange
  | Start
  | Say
  | Join
  | Rename
  | ChooseAvatar
  | Remove
  | PassHost
  | HandOver
  | Ask
  | Withdraw
  | Answer1
  | Move
  | Undo
  | Resign
  | Stop;
export type Command =
  | Hello
  | Ping
  | Watch
  | Rematch
  | Sit
  | Leave
  | Arrange
  | Start
  | Say
  | Join
  | Rename
  | ChooseAvatar
  | Remove
  | PassHost
  | HandOver
  | Ask
  | Withdraw
  | Answer1
  | Move
  | Undo
  | Resign
  | Stop;
export type Update = TableUpdate | GameUpdate | ChatUpdate | Done | Refused | Farewell;
export type MemberCommand = JoinClub | OpenTable | TakeSeat | CheckIn | RemoveMember;
export type OrganiserCommand =
  RestoreMember | SetOrganiser | VoidResult | StartSeason | PlanTournament | StartRound | EndTournament;
export type AnyClubCommand =
  | JoinClub
  | OpenTable
  | TakeSeat
  | CheckIn
  | RemoveMember
  | RestoreMember
  | SetOrganiser
  | VoidResult
  | StartSeason
  | PlanTournament
  | StartRound
  | EndTournament;

export interface Problem {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}
export interface Hello {
  type: "hello";
  protocol: number;
  keys?: string[];
  seat?: number | null;
}
export interface Request {
  id: string;
}
export interface Ping {
  id: string;
  type: "ping";
}
export interface Watch {
  id: string;
  type: "watch";
  seat: number | null;
}
export interface Sit {
  id: string;
  type: "sit";
  name: string;
  key: string;
  seat?: number | null;
  program?: boolean;
}
export interface Leave {
  id: string;
  type: "leave";
  seat: number;
}
export interface SeatPlan {
  person?: number | null;
  bot?: string | null;
}
export interface Arrange {
  id: string;
  type: "arrange";
  after: number;
  seats: SeatPlan[];
  options: {
    [k: string]: boolean | number;
  };
  timer: number | null;
  hints?: boolean;
  game?: string | null;
}
export interface Start {
  id: string;
  type: "start";
}
export interface Move {
  id: string;
  type: "move";
  after: number;
  seat: number;
  move: string;
}
export interface Undo {
  id: string;
  type: "undo";
  after: number;
  seat: number;
}
export interface Say {
  id: string;
  type: "say";
  seat: number | null;
  text: string;
}
export interface HandOver {
  id: string;
  type: "hand_over";
  seat: number;
  bot: string | null;
}
export interface Ask {
  id: string;
  type: "ask";
  seat: number;
  key: string;
  name?: string | null;
}
export interface Withdraw {
  id: string;
  type: "withdraw";
  ask: number;
}
export interface Answer {
  moves: string[];
}
export interface Join {
  id: string;
  type: "join";
  name: string;
  key: string;
}
export interface Rename {
  id: string;
  type: "rename";
  seat: number | null;
  name: string;
}
export interface ChooseAvatar {
  id: string;
  type: "choose_avatar";
  seat: number;
  avatar:
    | "pigtails"
    | "cap"
    | "curls"
    | "bob"
    | "spikes"
    | "headscarf"
    | "bun"
    | "moustache"
    | "beard"
    | "pirate"
    | "cat"
    | "fox";
}
export interface Remove {
  id: string;
  type: "remove";
  name: string;
}
export interface PassHost {
  id: string;
  type: "pass_host";
  name: string;
}
export interface Resign {
  id: string;
  type: "resign";
  seat: number;
}
export interface Stop {
  id: string;
  type: "stop";
  agree: boolean;
}
export interface Rematch {
  id: string;
  type: "rematch";
  lobby?: boolean;
}
export interface Answer1 {
  id: string;
  type: "answer";
  ask: number;
  approve: boolean;
}
export interface Predecessor {
  name: string;
  person: boolean;
  until: number;
}
export interface SeatInfo {
  name: string | null;
  person: boolean;
  bot: string | null;
  presence: ("here" | "gone" | "away") | null;
  ask: number | null;
  asker: string | null;
  may_approve: boolean;
  resigned: boolean;
  program: boolean;
  missed: boolean;
  predecessors: Predecessor[];
  avatar: string | null;
  claimed: boolean;
}
export interface GuestInfo {
  name: string;
  presence: "here" | "gone" | "away";
  key_start: string | null;
}
export interface TableUpdate {
  type: "table";
  id: string;
  code: string;
  game: string;
  options: {
    [k: string]: boolean | number;
  };
  timer: number | null;
  hints: boolean;
  status: "waiting" | "playing" | "over";
  after: number;
  seats: SeatInfo[];
  yours: number[];
  key_starts: string[];
  asking: number[];
  host: boolean;
  rematch: string | null;
  guests: GuestInfo[];
  host_name: string | null;
  deputy: boolean;
  guarded: boolean;
  removed: boolean;
  ending: ("resigned" | "stopped") | null;
  stop_votes: number[];
  rated: boolean;
  club: string | null;
  tournament: boolean;
}
export interface GameUpdate {
  type: "game";
  seat: number | null;
  after: number;
  first: number;
  events: string[];
  revealed: {
    [k: string]: string;
  };
  facts: import("./shapes.js").Fact[];
  position: import("./shapes.js").Position;
  legal_moves: string[];
  can_undo: boolean;
  seconds_left: number | null;
  by_stand_in: number[];
  guided_move: string | null;
}
export interface ChatLine {
  number: number;
  code:
    | "said"
    | "undone"
    | "late"
    | "handed_over"
    | "taken_back"
    | "recovered"
    | "joined"
    | "renamed"
    | "removed"
    | "host_passed"
    | "seated"
    | "resigned"
    | "stop_agreed"
    | "stop_refused"
    | "stopped";
  name: string | null;
  text: string | null;
}
export interface ChatUpdate {
  type: "chat";
  lines: ChatLine[];
}
export interface Done {
  type: "done";
  id: string;
}
export interface Refused {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
  type: "refused";
  id: string | null;
}
export interface Farewell {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
  type: "farewell";
  retry: boolean;
}
export interface NewTable {
  game: string;
  bots: (string | null)[];
  options?: {
    [k: string]: boolean | number;
  };
  timer?: number | null;
  hints?: boolean;
  key: string;
  name?: string | null;
  start_when_full?: boolean;
}
export interface NewGuide {
  game: string;
  key: string;
  name: string;
}
export interface Invitation {
  id: string;
  code: string;
  link: string | null;
}
export interface Code {
  code: string;
}
export interface OwnTables {
  tables: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string[];
  };
}
export interface Summary {
  id: string;
  code: string;
  game: string;
  status: "waiting" | "playing" | "over";
  names: (string | null)[];
  people: boolean[];
  your_move: boolean;
  changed_at: number;
  played_at: number;
  options: {
    [k: string]: boolean | number;
  };
  timer: number | null;
  bots: (string | null)[];
  yours: number[];
  round: number | null;
  scores: number[];
  to_move: number | null;
  seconds_left: number | null;
  winners: number[];
  ending: ("resigned" | "stopped") | null;
  resigned: number[];
  missed: number[];
  unclaimed: number[];
  waits_for_you: ("move" | "ask" | "stop" | "start") | null;
  removed: boolean;
  rematch: string | null;
}
export interface AskForHint {
  key: string;
  after: number;
}
export interface Hint {
  moves: string[];
  reason: import("./shapes.js").Reason;
  forecast: {
    [k: string]: number;
  } | null;
  clues?: import("./shapes.js").Clue[];
}
export interface Identifier {
  id: string;
}
export interface Replay {
  game: string;
  options: {
    [k: string]: boolean | number;
  };
  names: (string | null)[];
  people: boolean[];
  avatars: (string | null)[];
  stops: number[];
  facts: import("./shapes.js").Fact[];
  ending: ("resigned" | "stopped") | null;
  winners: number[];
}
export interface Review {
  progress: number;
  result: import("./shapes.js").Review | null;
}
export interface PlayOn {
  events: number;
  seat: number;
  key: string;
  name: string;
  bot: string;
}
export interface PuzzleInfo {
  id: string;
  game: string;
  theme: string;
  grade: number;
}
export interface Attempt {
  game: string;
  names?: (string | null)[];
  people?: boolean[];
  avatars?: (string | null)[];
  moves: string[];
  position: import("./shapes.js").Position;
  previous: import("./shapes.js").Position | null;
  legal_moves: string[];
  facts: import("./shapes.js").Fact[];
  news_from: number;
  assessment?: import("./shapes.js").Assessment | null;
}
export interface OptionInfo {
  name: string;
  default: boolean | number;
  least: number | null;
  most: number | null;
  players: number[];
  recommended: boolean;
}
export interface GameInfo {
  name: string;
  players: number[];
  options: OptionInfo[];
  presets: {
    [k: string]: {
      [k: string]: boolean | number;
    };
  };
  words: {
    [k: string]: string;
  };
}
export interface Catalogue {
  protocol: number;
  build: string;
  games: GameInfo[];
  levels: string[];
  words: {
    [k: string]: string;
  };
}
export interface Reach {
  address: string | null;
  can_open: boolean;
  can_close?: boolean;
  can_switch?: boolean;
  owns_app?: boolean;
}
export interface PushKey {
  key: string | null;
}
export interface PushEndpoint {
  endpoint: string;
}
export interface PushSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  language: "en" | "ja" | "de";
  tables: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string[];
  };
}
export interface QrText {
  link: string;
}
export interface Recovery {
  code: string;
  seat: string;
}
export interface Pruning {
  before: number;
}
export interface PrivateLink {
  name: string;
  link: string;
}
export interface AsPlayer {
  key: string;
}
export interface SavePlayer {
  key: string;
  name: string;
  avatar?:
    | (
        | "pigtails"
        | "cap"
        | "curls"
        | "bob"
        | "spikes"
        | "headscarf"
        | "bun"
        | "moustache"
        | "beard"
        | "pirate"
        | "cat"
        | "fox"
      )
    | null;
}
export interface RenewKey {
  key: string;
  new_key: string;
}
export interface HeldSeat {
  table: string;
  seat: number;
  keys: string[];
}
export interface ClaimSeats {
  key: string;
  seats: HeldSeat[];
}
export interface AskForResults {
  key: string;
  game?: string | null;
  after?: string | null;
  table?: string | null;
}
export interface SeatResult {
  name: string;
  avatar: string | null;
  bot: string | null;
  score: number;
  place: number;
  left: boolean;
}
export interface Result {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
}
export interface Rating {
  value: number;
  provisional: boolean;
}
export interface OwnResult {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
  seat: number;
  before: Rating | null;
  after: Rating | null;
  earned: string[];
}
export interface Results {
  results: OwnResult[];
  more: boolean;
}
export interface Rivalry {
  name: string;
  bot: boolean;
  ahead: number;
  behind: number;
  tied: number;
}
export interface PastRating {
  at: number;
  value: number;
}
export interface GameRecord {
  played: number;
  wins: number;
  streak: number;
  best_streak: number;
  best_score: number;
  figures: {
    [k: string]: number;
  };
  rivals: Rivalry[];
  rating: Rating;
  history: PastRating[];
  suggested: string;
}
export interface ClubName {
  id: string;
  name: string;
}
export interface Profile {
  name: string;
  avatar: string | null;
  tables: {
    [k: string]: string;
  };
  games: {
    [k: string]: GameRecord;
  };
  achievements: {
    [k: string]: number | null;
  };
  clubs: ClubName[];
  bots: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface PlayerExport {
  profile: Profile;
  results: OwnResult[];
}
export interface NewClub {
  key: string;
  name: string;
  request: string;
}
export interface VisitClub {
  key?: string | null;
  screen?: string | null;
}
export interface ReadInvitation {
  invitation: string;
}
export interface JoinClub {
  type: "join";
  invitation: string;
  name: string;
}
export interface OpenTable {
  type: "open_table";
  table: NewTable;
}
export interface TakeSeat {
  type: "take_seat";
}
export interface CheckIn {
  type: "check_in";
  member: string;
  present: boolean;
}
export interface RemoveMember {
  type: "remove";
  member: string;
}
export interface RestoreMember {
  type: "restore";
  member: string;
}
export interface SetOrganiser {
  type: "set_organiser";
  member: string;
  organiser: boolean;
}
export interface VoidResult {
  type: "void";
  table: string;
}
export interface StartSeason {
  type: "start_season";
  season: number;
}
export interface PlanTournament {
  type: "plan";
  game: string;
  options?: {
    [k: string]: boolean | number;
  };
  timer?: number | null;
  rounds: number;
  table_size?: number;
}
export interface StartRound {
  type: "start_round";
  round: number;
}
export interface EndTournament {
  type: "end";
}
export interface ClubCommand {
  key: string;
  command:
    | JoinClub
    | OpenTable
    | TakeSeat
    | CheckIn
    | RemoveMember
    | RestoreMember
    | SetOrganiser
    | VoidResult
    | StartSeason
    | PlanTournament
    | StartRound
    | EndTournament;
}
export interface ClubAnswer {
  table?: string | null;
  key?: string | null;
  invitation?: string | null;
}
export interface MemberInfo {
  id: string;
  name: string;
  avatar: string | null;
  organiser: boolean;
  here: boolean;
}
export interface Standing {
  rank: number;
  member: string;
  name: string;
  points: number;
  games: number;
  wins: number;
  rivals: number;
}
export interface RoundTable {
  id: string;
  members: (string | null)[];
  points: number[] | null;
  void: boolean;
}
export interface TournamentInfo {
  game: string;
  options: {
    [k: string]: boolean | number;
  };
  timer: number | null;
  planned: number;
  status: "waiting" | "playing" | "over";
  present: string[];
  rounds: RoundTable[][];
  standings: Standing[];
}
export interface ClubResult {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
  season: number;
  points: {
    [k: string]: number;
  };
  winners: string[];
  void: boolean;
}
export interface ClubPage {
  name: string;
  you: string | null;
  invitation: string | null;
  screen: string | null;
  members: MemberInfo[];
  tables: Summary[];
  results: ClubResult[];
  season: number;
  this_season: {
    [k: string]: Standing[];
  };
  all_time: {
    [k: string]: Standing[];
  };
  tournament: TournamentInfo | null;
}
