"""Plays random games without leaving the engine. Compiled."""

from __future__ import annotations

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import CHANCE, MOST_MOVES, State, filled

# Compiled code holds the GIL and delays Ctrl-C, so it returns to Python after some 10 ms of moves.
MOVES_PER_BATCH: Final = 100_000


def play_batch(start: State, most_games: i64, rng: Random, wins: list[float]) -> tuple[i64, i64]:
    """Plays up to `most_games` games from `start`, adding to `wins`. Returns (games, moves) played."""
    scratch = filled(MOST_MOVES)
    games: i64 = 0
    moves: i64 = 0
    while games < most_games and games + moves < MOVES_PER_BATCH:
        state = start.copy()
        moves += _play_to_the_end(state, rng, scratch)
        winners = state.winners()
        for seat in winners:
            wins[seat] += 1 / len(winners)
        games += 1
    return games, moves


def _play_to_the_end(state: State, rng: Random, scratch: vec[i64]) -> i64:
    moves: i64 = 0
    while True:
        to_move = state.to_move
        if to_move >= 0:
            state.apply(state.random_move(rng, scratch))
            moves += 1
        elif to_move == CHANCE:
            state.apply(state.chance_event(rng.randrange(state.chance_rolls())))
        else:
            return moves
