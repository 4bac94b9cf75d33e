// Declares the Python types of any game's positions, facts and reviews.
// `make types` generates this file: do not edit it.

export type Declared = Position | Fact | Reason | Review | ChartPoint | ReviewedMove | SeatSummary;

export interface Position {
  game: string;
  players: number;
  options: {
    [k: string]: unknown;
  };
  seat: number | null;
  to_move: number | null;
  scores: number[];
  winners: number[];
}
export interface Fact {
  code: string;
  event: number;
}
export interface Reason {
  code: string;
  [k: string]: number | number[] | string;
}
export interface Review {
  moves: ReviewedMove[];
  chart: ChartPoint[];
  turning_points: number[];
  seats: SeatSummary[];
}
export interface ReviewedMove {
  event: number;
  seat: number;
  move: string;
  best: string;
  loss: number;
  played?: string[];
  better?: string[];
  reason?: Reason;
}
export interface ChartPoint {
  event: number;
  chances: number[];
}
export interface SeatSummary {
  result: number;
  loss: number;
  play: number;
  luck: number;
}
