// Declares the Python types of reefloch.games.snorkeling.presentation.shapes.
// `make types` generates this file: do not edit it.

export type Declared =
  | Diver
  | SnorkelingFields
  | SnorkelingPosition
  | DiverFact
  | RoundStarted
  | CardReceived
  | CardTurnedUp
  | CardPlayed
  | CardPlaced
  | CardTakenBack
  | Reshuffled
  | Stalled
  | DepthScored
  | RoundEnded
  | Tied
  | SnorkelingFact
  | GameEnded;
export type SnorkelingFact =
  | DiverFact
  | RoundStarted
  | CardReceived
  | CardTurnedUp
  | CardPlayed
  | CardPlaced
  | CardTakenBack
  | Reshuffled
  | Stalled
  | DepthScored
  | RoundEnded
  | Tied
  | GameEnded;

export interface Diver {
  depth: number;
  pile: string[];
  hand_size: number;
  known_cards: string[];
  hand?: string[];
}
export interface SnorkelingFields {
  phase: "start" | "deal" | "play" | "place" | "draw" | "over";
  round: number;
  start_player: number | null;
  deck: number;
  centre: string | null;
  one_higher: number | null;
  buried: string[];
  hand: string[] | null;
  divers: Diver[];
  has_played: boolean;
  conditions: ("colour" | "higher")[];
  placed_on: number[];
  turns_without_draw: number;
  ending: "nothing" | "draw" | "draw_twice" | "dive";
}
export interface SnorkelingPosition {
  game: string;
  players: number;
  options: {
    [k: string]: unknown;
  };
  seat: number | null;
  to_move: number | null;
  scores: number[];
  winners: number[];
  phase: "start" | "deal" | "play" | "place" | "draw" | "over";
  round: number;
  start_player: number | null;
  deck: number;
  centre: string | null;
  one_higher: number | null;
  buried: string[];
  hand: string[] | null;
  divers: Diver[];
  has_played: boolean;
  conditions: ("colour" | "higher")[];
  placed_on: number[];
  turns_without_draw: number;
  ending: "nothing" | "draw" | "draw_twice" | "dive";
}
export interface DiverFact {
  code: "started" | "beached" | "ended_turn" | "passed" | "earned_draw" | "draw_skipped";
  event: number;
  seat: number;
}
export interface RoundStarted {
  code: "round_started";
  event: number;
  round: number;
  seat: number;
}
export interface CardReceived {
  code: "dealt" | "drew";
  event: number;
  seat: number;
  card: string | null;
}
export interface CardTurnedUp {
  code: "turned_up";
  event: number;
  card: string;
}
export interface CardPlayed {
  code: "played";
  event: number;
  seat: number;
  card: string;
}
export interface CardPlaced {
  code: "placed";
  event: number;
  seat: number;
  card: string;
  target: number;
  depth: number;
}
export interface CardTakenBack {
  code: "took_back";
  event: number;
  seat: number;
  card: string;
  depth: number;
}
export interface Reshuffled {
  code: "reshuffled";
  event: number;
  count: number;
}
export interface Stalled {
  code: "stalled";
  event: number;
}
export interface DepthScored {
  code: "scored";
  event: number;
  seat: number;
  points: number;
  score: number;
}
export interface RoundEnded {
  code: "round_ended";
  event: number;
  round: number;
  scores: number[];
}
export interface Tied {
  code: "tied";
  event: number;
  seats: number[];
}
export interface GameEnded {
  code: "game_ended";
  event: number;
  seats: number[];
  scores: number[];
}
