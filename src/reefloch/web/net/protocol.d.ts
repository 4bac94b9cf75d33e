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
  | DeclineHelp
  | Start
  | Move
  | Undo
  | Say
  | SayPhrase
  | HandOver
  | Ask
  | Reclaim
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
  | Goal
  | PlayedChallenge
  | Queue
  | TableUpdate
  | GameUpdate
  | ChatLine
  | ChatUpdate
  | Done
  | Refused
  | Farewell
  | Update
  | NewTable
  | Rules
  | NewGuide
  | Invitation
  | Code
  | OwnTables
  | Summary
  | PassphraseGuess
  | Token
  | AskForHint
  | Hint
  | Identifier
  | Replay
  | Review
  | PlayOn
  | PuzzleInfo
  | ChallengeInfo
  | Attempt
  | OptionInfo
  | GameInfo
  | Catalogue
  | Reach
  | PushKey
  | PushEndpoint
  | PushSubscription
  | QrText
  | Imported
  | Recovery
  | PlayerRecovery
  | Pruning
  | PrivateLink
  | AsPlayer
  | ShownInvitation
  | SavePlayer
  | RenewKey
  | MergePlayers
  | AnswerRestoration
  | HeldSeat
  | ClaimSeats
  | OwnTable
  | OfflinePlayer
  | OfflineGame
  | CopiedPlayers
  | WaitingSeat
  | AddedGame
  | AskForPeople
  | KnownPerson
  | Acquaintance
  | People
  | InvitePerson
  | AvoidPerson
  | AvoidAtTable
  | AnswerInvitation
  | Joined
  | InvitationNotice
  | SentInvitation
  | ClubName
  | RestorationNotice
  | Profile
  | PlayerExport
  | Mistakes
  | DealResult
  | ReviewedGame
  | Progress
  | AddProgress
  | PlayChallenge
  | PlayDeal
  | AskForResults
  | SeatResult
  | Result
  | Rating
  | OwnResult
  | Results
  | Rivalry
  | PastRating
  | GameRecord
  | DevicePlayers
  | RememberedPlayers
  | AskToReturn
  | ReturnStatus
  | WaitingReturn
  | KnownPlayer
  | Returns
  | AnswerReturn
  | NewClub
  | VisitClub
  | WatchClub
  | ReadInvitation
  | ClubInvitation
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
  | AddRound
  | RenewLinks
  | EndTournament
  | MemberCommand
  | TournamentCommand
  | OrganiserCommand
  | AnyClubCommand
  | ClubCommand
  | ClubAnswer
  | MemberInfo
  | Standing
  | RoundTable
  | TournamentInfo
  | PastTournament
  | ClubResult
  | ClubPage
  | ClubUpdate
  | Replacement
  | ClubChanges
  | FindGame
  | JoinListed
  | SetListed
  | ListedPerson
  | Listing
  | AsOwner
  | AskForOverview
  | CloseTable
  | ShutOutPlayer
  | SeenPlayer
  | SeenTable
  | Disk
  | Overview
  | HelpingHand
  | Answer1;
export type LobbyRequest = Sit | Leave | Arrange | DeclineHelp | Start;
export type PeopleRequest = Say | SayPhrase | Join | Rename | ChooseAvatar | Remove | PassHost;
export type SeatRequest = HandOver | Ask | Reclaim | Withdraw | Answer1;
export type PlayRequest = Move | Undo;
export type EndRequest = Resign | Stop;
export type AnyRequest =
  | Ping
  | Watch
  | Rematch
  | Sit
  | Leave
  | Arrange
  | DeclineHelp
  | Start
  | Say
  | SayPhrase
  | Join
  | Rename
  | ChooseAvatar
  | Remove
  | PassHost
  | HandOver
  | Ask
  | Reclaim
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
  | DeclineHelp
  | Start
  | Say
  | SayPhrase
  | Join
  | Rename
  | ChooseAvatar
  | Remove
  | PassHost
  | HandOver
  | Ask
  | Reclaim
  | Withdraw
  | Answer1
  | Move
  | Undo
  | Resign
  | Stop;
export type Update = TableUpdate | GameUpdate | ChatUpdate | Done | Refused | Farewell;
export type MemberCommand = JoinClub | OpenTable | TakeSeat | CheckIn | RemoveMember;
export type TournamentCommand = PlanTournament | StartRound | AddRound | EndTournament;
export type OrganiserCommand =
  | RestoreMember
  | SetOrganiser
  | RenewLinks
  | VoidResult
  | StartSeason
  | PlanTournament
  | StartRound
  | AddRound
  | EndTournament;
export type AnyClubCommand =
  | JoinClub
  | OpenTable
  | TakeSeat
  | CheckIn
  | RemoveMember
  | RestoreMember
  | SetOrganiser
  | RenewLinks
  | VoidResult
  | StartSeason
  | PlanTournament
  | StartRound
  | AddRound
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
  player?: string | null;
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
    [k: string]: boolean | number | number[];
  };
  timer: number | null;
  hints?: boolean;
  rated?: boolean;
  game?: string | null;
  helping_hands?: HelpingHand[] | null;
}
export interface HelpingHand {
  seat: number;
  head_start?: number | null;
}
export interface DeclineHelp {
  id: string;
  type: "decline_help";
  seat: number;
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
export interface SayPhrase {
  id: string;
  type: "say_phrase";
  seat: number;
  phrase:
    | (
        | "hello"
        | "good_luck"
        | "well_played"
        | "oops"
        | "thinking"
        | "thanks"
        | "good_game"
        | "once_more"
        | "goodbye"
      )
    | ("thumbs_up" | "smile" | "surprise" | "applause");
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
  player?: string | null;
}
export interface Reclaim {
  id: string;
  type: "reclaim";
  seat: number;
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
  player?: string | null;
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
  helping_hands?: boolean;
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
  player: string | null;
  ask_waits_for: (string | null)[];
  awaits_round: boolean;
  protected: boolean;
  unremovable: boolean;
  helped: boolean;
  chosen_head_start: number | null;
  may_hint: boolean;
  avoided: boolean;
}
export interface GuestInfo {
  name: string;
  presence: "here" | "gone" | "away";
  key_start: string | null;
  player: string | null;
}
export interface Goal {
  name: string;
  least: number;
}
export interface PlayedChallenge {
  name: string;
  number: number | null;
  day: number | null;
  counts: boolean;
  goals: Goal[];
  stars: number;
}
export interface Queue {
  people_about: number;
  may_start: boolean;
}
export interface TableUpdate {
  type: "table";
  id: string;
  code: string;
  game: string;
  options: {
    [k: string]: boolean | number | number[];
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
  may_hint: boolean;
  may_stop: boolean;
  reclaimable: number[];
  club: string | null;
  tournament: boolean;
  guide: number | null;
  usual_head_start: number;
  far_behind: number[];
  rematch_helps: boolean;
  challenge: PlayedChallenge | null;
  among_strangers: boolean;
  matched: boolean;
  listed: boolean;
  queue: Queue | null;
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
  goal_counts: number[];
}
export interface ChatLine {
  number: number;
  code:
    | "said"
    | "phrase"
    | "undone"
    | "late"
    | "handed_over"
    | "taken_back"
    | "recovered"
    | "reclaimed"
    | "timed_out"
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
  replace: boolean;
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
    [k: string]: boolean | number | number[];
  };
  timer?: number | null;
  hints?: boolean;
  rated?: boolean;
  helping_hands?: HelpingHand[];
  key: string;
  name?: string | null;
  player?: string | null;
  start_when_full?: boolean;
}
export interface Rules {
  game: string;
  players: number;
  options?: {
    [k: string]: boolean | number | number[];
  };
}
export interface NewGuide {
  game: string;
  number?: number;
  key: string;
  name: string;
  player?: string | null;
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
  avatars: (string | null)[];
  guide: number | null;
  position: {
    [k: string]: unknown;
  } | null;
  your_move: boolean;
  changed_at: number;
  played_at: number;
  options: {
    [k: string]: boolean | number | number[];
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
  waits_for_you: ("move" | "ask" | "stop" | "start" | "reclaim") | null;
  removed: boolean;
  rematch: string | null;
  challenge?: number | null;
  day?: number | null;
  closed?: boolean;
}
export interface PassphraseGuess {
  passphrase: string;
}
export interface Token {
  token: string;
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
  steps?: import("./shapes.js").Step[];
  stakes?: {
    [k: string]: number;
  };
}
export interface Identifier {
  id: string;
}
export interface Replay {
  game: string;
  options: {
    [k: string]: boolean | number | number[];
  };
  names: (string | null)[];
  people: boolean[];
  avatars: (string | null)[];
  bots: (string | null)[];
  helped: number[];
  stops: number[];
  facts: import("./shapes.js").Fact[];
  ending: ("resigned" | "stopped") | null;
  winners: number[];
}
export interface Review {
  progress: number;
  result: import("./shapes.js").Review | null;
  mistakes: import("./shapes.js").ReviewedMove[];
}
export interface PlayOn {
  events: number;
  seat: number;
  key: string;
  name: string;
  bot: string;
  player?: string | null;
}
export interface PuzzleInfo {
  id: string;
  game: string;
  theme: string;
  grade: number;
}
export interface ChallengeInfo {
  name: string;
  rivals: string[];
  options: {
    [k: string]: boolean | number | number[];
  };
  goals: Goal[];
  under_way: boolean;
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
  per_seat: boolean;
  below: string | null;
  needs: string | null;
  house_rule: boolean;
}
export interface GameInfo {
  name: string;
  players: number[];
  options: OptionInfo[];
  presets: {
    [k: string]: {
      [k: string]: boolean | number | number[];
    };
  };
  guides: number;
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
  can_close: boolean;
  can_switch: boolean;
  owns_app: boolean;
  at_home: boolean;
  answers_returns: boolean;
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
  language: string;
  tables: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string[];
  };
  players?: string[] | null;
}
export interface QrText {
  link: string;
}
export interface Imported {
  changed: number;
  settings: {
    [k: string]: unknown;
  };
}
export interface Recovery {
  code: string;
  seat: string;
}
export interface PlayerRecovery {
  player: string;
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
export interface ShownInvitation {
  table?: string | null;
  club?: string | null;
  secret?: string | null;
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
  read_aloud?: boolean | null;
  invitation?: ShownInvitation | null;
}
export interface RenewKey {
  key: string;
  new_key: string;
}
export interface MergePlayers {
  key: string;
  other: string;
}
export interface AnswerRestoration {
  key: string;
  club: string | null;
  undo: boolean;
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
export interface OwnTable {
  id: string;
  key: string;
}
export interface OfflinePlayer {
  key: string;
  merged?: string[];
  seats?: number[];
}
export interface OfflineGame {
  /**
   * @minItems 2
   */
  log: [
    [unknown, unknown, ...unknown[]],
    [unknown, unknown, ...unknown[]],
    ...[unknown, unknown, ...unknown[]][]
  ];
  players: OfflinePlayer[];
}
export interface CopiedPlayers {
  keys: string[];
}
export interface WaitingSeat {
  seat: number;
  name: string;
  player: string | null;
}
export interface AddedGame {
  table: string | null;
  added: boolean;
  waiting: WaitingSeat[];
}
export interface AskForPeople {
  key: string;
  most: number;
  device?: string[];
}
export interface KnownPerson {
  person: string;
  name: string;
  avatar: string | null;
  at: number;
}
export interface Acquaintance {
  person: string;
  name: string;
  avatar: string | null;
  at: number;
  game: string;
  invite: "free" | "invited" | "declined" | "exhausted";
  on_device?: boolean;
}
export interface People {
  met: Acquaintance[];
  more: boolean;
  avoided: KnownPerson[];
}
export interface InvitePerson {
  key: string;
  person: string;
  withdraw?: boolean;
}
export interface AvoidPerson {
  key: string;
  person: string;
  avoid: boolean;
}
export interface AvoidAtTable {
  key: string;
  name: string;
  avoid: boolean;
}
export interface AnswerInvitation {
  key: string;
  invitation: string;
  accept: boolean;
}
export interface Joined {
  table: OwnTable | null;
}
export interface InvitationNotice {
  id: string;
  name: string;
  avatar: string | null;
  game: string;
  accepted: boolean;
}
export interface SentInvitation {
  person: string;
  game: string;
  at: number;
  answer: ("yes" | "no") | null;
}
export interface ClubName {
  id: string;
  name: string;
}
export interface RestorationNotice {
  club: ClubName;
  at: number;
}
export interface Profile {
  id: string;
  key: string;
  name: string;
  avatar: string | null;
  read_aloud: boolean;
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
  progress: Progress;
  restorations: RestorationNotice[];
  given_away?: boolean;
  shut_out?: boolean;
  invitations?: InvitationNotice[];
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
export interface Rivalry {
  name: string;
  bot: boolean;
  ahead: number;
  behind: number;
  tied: number;
  stranger: boolean;
}
export interface Rating {
  value: number;
  provisional: boolean;
}
export interface PastRating {
  at: number;
  value: number;
}
export interface Progress {
  solved: string[];
  daily: number;
  mistakes: {
    [k: string]: Mistakes;
  };
  stars?: {
    [k: string]: number[];
  };
  deals?: {
    [k: string]: DealResult;
  };
  begun_deals?: number[];
  reviews?: {
    [k: string]: ReviewedGame;
  };
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface Mistakes {
  events: number[];
  at: number;
}
export interface DealResult {
  stars: number;
  score: number;
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface ReviewedGame {
  game: string;
  at: number;
  seat: number;
  habits: {
    [k: string]: number;
  };
}
export interface PlayerExport {
  profile: Profile;
  results: OwnResult[];
  people: People;
  sent_invitations: SentInvitation[];
}
export interface OwnResult {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
  options?: {
    [k: string]: boolean | number | number[];
  };
  among_strangers?: boolean;
  guide?: number | null;
  challenge?: number | null;
  day?: number | null;
  seat: number;
  before: Rating | null;
  after: Rating | null;
  earned: string[];
  chance: number | null;
  first_rated: boolean;
  excused: boolean;
  offline?: boolean;
}
export interface SeatResult {
  name: string;
  avatar: string | null;
  bot: string | null;
  score: number;
  place: number;
  left: boolean;
  helped?: boolean;
  resigned?: boolean;
}
export interface AddProgress {
  key: string;
  solved?: string[];
  daily?: number;
  mistakes?: {
    [k: string]: Mistakes;
  };
  stars?: {
    [k: string]: number[];
  };
  deals?: {
    [k: string]: DealResult;
  };
  begun_deals?: number[];
  reviews?: {
    [k: string]: ReviewedGame;
  };
}
export interface PlayChallenge {
  key: string;
  game: string;
  number: number;
}
export interface PlayDeal {
  key: string;
  day: number;
  again?: boolean;
}
export interface AskForResults {
  key: string;
  game?: string | null;
  after?: string | null;
  table?: string | null;
}
export interface Result {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
  options?: {
    [k: string]: boolean | number | number[];
  };
  among_strangers?: boolean;
  guide?: number | null;
  challenge?: number | null;
  day?: number | null;
}
export interface Results {
  results: OwnResult[];
  more: boolean;
}
export interface DevicePlayers {
  keep?: string[];
  forget?: string[];
}
export interface RememberedPlayers {
  keys: string[];
}
export interface AskToReturn {
  key: string;
  name: string;
}
export interface ReturnStatus {
  status: "waiting" | "approved" | "declined";
  code: string;
}
export interface WaitingReturn {
  code: string;
  name: string;
}
export interface KnownPlayer {
  id: string;
  name: string;
  avatar: string | null;
  games: number;
  last_played: number | null;
  clubs: string[];
  organises: string[];
}
export interface Returns {
  waiting: WaitingReturn[];
  players: KnownPlayer[];
}
export interface AnswerReturn {
  code: string;
  player: string | null;
}
export interface NewClub {
  key: string;
  name: string;
  request: string;
}
export interface VisitClub {
  key?: string | null;
  screen?: string | null;
  tournament?: number | null;
}
export interface WatchClub {
  type: "hello";
  protocol: number;
  keys?: string[];
  screen?: string | null;
}
export interface ReadInvitation {
  invitation: string;
}
export interface ClubInvitation {
  id: string;
  name: string;
  restores: string | null;
  avatar: string | null;
  avatars: string[];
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
    [k: string]: boolean | number | number[];
  };
  timer?: number | null;
  rounds: number;
  table_size?: number;
  rated?: boolean;
}
export interface StartRound {
  type: "start_round";
  round: number;
}
export interface AddRound {
  type: "add_round";
  rounds: number;
}
export interface RenewLinks {
  type: "renew_links";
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
    | RenewLinks
    | VoidResult
    | StartSeason
    | PlanTournament
    | StartRound
    | AddRound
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
  without_seat?: boolean;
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
    [k: string]: boolean | number | number[];
  };
  timer: number | null;
  rated: boolean;
  planned: number;
  status: "waiting" | "playing" | "over";
  present: string[];
  rounds: RoundTable[][];
  standings: Standing[];
}
export interface PastTournament {
  number: number;
  game: string;
  at: number | null;
  winners: string[];
}
export interface ClubResult {
  table: string;
  game: string;
  at: number;
  stopped: boolean;
  practice: boolean;
  seats: SeatResult[];
  options: {
    [k: string]: boolean | number | number[];
  };
  among_strangers: boolean;
  guide: number | null;
  challenge: number | null;
  day: number | null;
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
  unattended?: boolean;
  past_tournaments: PastTournament[];
}
export interface ClubUpdate {
  type: "club";
  page: ClubPage;
  members: (string | null)[];
}
export interface Replacement {
  path: (string | number)[];
  value: unknown;
}
export interface ClubChanges {
  type: "changes";
  changes: Replacement[];
}
export interface FindGame {
  key: string;
  game: string;
}
export interface JoinListed {
  key: string;
  listing: string;
}
export interface SetListed {
  keys: string[];
  listed: boolean;
}
export interface ListedPerson {
  name: string;
  avatar: string | null;
}
export interface Listing {
  id: string;
  game: string;
  people: ListedPerson[];
  open_seats: number;
}
export interface AsOwner {
  secret: string;
}
export interface AskForOverview {
  secret: string;
  search?: string;
}
export interface CloseTable {
  secret: string;
  handle: string;
}
export interface ShutOutPlayer {
  secret: string;
  player: string;
  shut_out: boolean;
}
export interface SeenPlayer {
  id: string;
  name: string;
  avatar: string | null;
  games: number;
  last_played: number | null;
  online: boolean;
  shut_out: boolean;
}
export interface SeenTable {
  handle: string;
  game: string;
  status: "waiting" | "playing" | "over";
  closed: boolean;
  names: string[];
  online: number;
  changed_at: number;
}
export interface Disk {
  free_bytes: number;
  total_bytes: number;
  backed_up_at: number | null;
}
export interface Overview {
  online: number;
  player_count: number;
  table_count: number;
  club_count: number;
  players: SeenPlayer[];
  more_players: boolean;
  tables: SeenTable[];
  more_tables: boolean;
  database_bytes: number;
  most_bytes: number;
  disk: Disk | null;
  has_passphrase: boolean;
}
