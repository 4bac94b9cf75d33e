// Declares the Python types of reefloch.games.lochness.presentation.shapes.
// `make types` generates this file: do not edit it.

export type Declared =
  | PlacedCamera
  | MovementCard
  | Reporter
  | LochNessBoard
  | LochNessPosition
  | Started
  | NessiePlaced
  | PhotoDisplayed
  | RoundStarted
  | BidMade
  | BidShown
  | ScoreChanged
  | NothingAwarded
  | TookAction
  | CardsReturned
  | LaidCard
  | Peeked
  | DummyDrew
  | PeekedAtDummy
  | Blocked
  | CameraPlaced
  | CameraMoved
  | Passed
  | CardsTurnedUp
  | NessieMoved
  | Piped
  | Surfaced
  | PhotosEarned
  | PhotoTaken
  | PhotoDrawn
  | RoundEnded
  | PhotosScored
  | LochNessFact
  | GameEnded;
export type LochNessFact =
  | Started
  | NessiePlaced
  | PhotoDisplayed
  | RoundStarted
  | BidMade
  | BidShown
  | ScoreChanged
  | NothingAwarded
  | TookAction
  | CardsReturned
  | LaidCard
  | Peeked
  | DummyDrew
  | PeekedAtDummy
  | Blocked
  | CameraPlaced
  | CameraMoved
  | Passed
  | CardsTurnedUp
  | NessieMoved
  | Piped
  | Surfaced
  | PhotosEarned
  | PhotoTaken
  | PhotoDrawn
  | RoundEnded
  | PhotosScored
  | GameEnded;

export interface PlacedCamera {
  seat: number;
  camera: number;
  points: number;
  island: number;
  back: boolean;
  moved: boolean;
  neutral: boolean;
}
export interface MovementCard {
  seat: number | null;
  laid: boolean;
  value: number | null;
  from: number[];
}
export interface Reporter {
  hand: number[];
  discards: number[];
  photos: {
    [k: string]: number;
  };
  blind_count: number;
  blind_photos: {
    [k: string]: number;
  } | null;
  has_bid: boolean;
  bid: number | null;
}
export interface LochNessBoard {
  phase:
    | "start"
    | "nessie"
    | "display"
    | "bid"
    | "prize"
    | "action"
    | "card"
    | "peek"
    | "place"
    | "move"
    | "pub"
    | "second_move"
    | "castle"
    | "bagpipes"
    | "photo"
    | "blind"
    | "block"
    | "draw"
    | "over";
  round: number;
  start_player: number | null;
  regions: number[][];
  nessie: number | null;
  timer: number;
  timer_end: number;
  cameras: PlacedCamera[];
  actions: {
    [k: string]: number | null;
  };
  cards: MovementCard[];
  turned_up: boolean;
  peeked: number | null;
  display: ("head" | "body" | "tail")[];
  deck: number;
  photos_owed: number;
  reporters: Reporter[];
  reachable: number[];
  blockers?: number[];
}
export interface LochNessPosition {
  game: string;
  players: number;
  options: {
    [k: string]: unknown;
  };
  seat: number | null;
  to_move: number | null;
  scores: number[];
  winners: number[];
  phase:
    | "start"
    | "nessie"
    | "display"
    | "bid"
    | "prize"
    | "action"
    | "card"
    | "peek"
    | "place"
    | "move"
    | "pub"
    | "second_move"
    | "castle"
    | "bagpipes"
    | "photo"
    | "blind"
    | "block"
    | "draw"
    | "over";
  round: number;
  start_player: number | null;
  regions: number[][];
  nessie: number | null;
  timer: number;
  timer_end: number;
  cameras: PlacedCamera[];
  actions: {
    [k: string]: number | null;
  };
  cards: MovementCard[];
  turned_up: boolean;
  peeked: number | null;
  display: ("head" | "body" | "tail")[];
  deck: number;
  photos_owed: number;
  reporters: Reporter[];
  reachable: number[];
  blockers?: number[];
}
export interface Started {
  code: "started";
  event: number;
  seat: number;
}
export interface NessiePlaced {
  code: "nessie_placed";
  event: number;
  island: number;
}
export interface PhotoDisplayed {
  code: "photo_displayed";
  event: number;
  part: "head" | "body" | "tail";
}
export interface RoundStarted {
  code: "round_started";
  event: number;
  round: number;
  seat: number;
}
export interface BidMade {
  code: "bid";
  event: number;
  seat: number;
  points: number | null;
}
export interface BidShown {
  code: "bid_shown";
  event: number;
  seat: number;
  points: number;
}
export interface ScoreChanged {
  code: "auction_won" | "scored";
  event: number;
  seat: number;
  points: number;
  score: number;
}
export interface NothingAwarded {
  code: "auction_void" | "photos_lapsed";
  event: number;
}
export interface TookAction {
  code: "took_action";
  event: number;
  seat: number;
  action: "bagpipes" | "pub" | "photoshop" | "castle" | "distillery" | "church" | "hotel";
}
export interface CardsReturned {
  code: "cards_returned";
  event: number;
  seat: number;
  cards: number[];
}
export interface LaidCard {
  code: "laid_card";
  event: number;
  seat: number;
  number: number;
  neutral: boolean;
  value: number | null;
}
export interface Peeked {
  code: "peeked";
  event: number;
  seat: number;
  number: number;
  target: number;
  value: number | null;
}
export interface DummyDrew {
  code: "dummy_drew";
  event: number;
  number: number;
  value: number | null;
}
export interface PeekedAtDummy {
  code: "peeked_at_dummy";
  event: number;
  seat: number;
  number: number;
  value: number | null;
}
export interface Blocked {
  code: "blocked";
  event: number;
  seat: number;
  island: number;
}
export interface CameraPlaced {
  code: "placed_camera" | "placed_neutral";
  event: number;
  seat: number;
  camera: number;
  island: number;
}
export interface CameraMoved {
  code: "moved_camera";
  event: number;
  seat: number;
  camera: number;
  origin: number;
  island: number;
  place: "front" | "back";
}
export interface Passed {
  code: "passed";
  event: number;
  seat: number;
  declined: "pub" | "second_move" | "castle" | "bagpipes";
}
export interface CardsTurnedUp {
  code: "cards_turned_up";
  event: number;
  cards: number[];
  seats: (number | null)[];
}
export interface NessieMoved {
  code: "nessie_moved";
  event: number;
  origin: number;
  island: number;
  count: number;
  timer: number;
}
export interface Piped {
  code: "piped";
  event: number;
  seat: number;
  origin: number;
  island: number;
}
export interface Surfaced {
  code: "surfaced";
  event: number;
  island: number;
  region: number[];
}
export interface PhotosEarned {
  code: "photos_earned";
  event: number;
  seat: number;
  count: number;
}
export interface PhotoTaken {
  code: "photo_taken";
  event: number;
  seat: number;
  part: "head" | "body" | "tail";
}
export interface PhotoDrawn {
  code: "photo_drawn";
  event: number;
  seat: number;
  part: ("head" | "body" | "tail") | null;
}
export interface RoundEnded {
  code: "round_ended";
  event: number;
  round: number;
  scores: number[];
}
export interface PhotosScored {
  code: "photos_scored";
  event: number;
  seat: number;
  head: number;
  body: number;
  tail: number;
  points: number;
  score: number;
}
export interface GameEnded {
  code: "game_ended";
  event: number;
  seats: number[];
  scores: number[];
}
