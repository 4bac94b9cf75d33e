"""The true position of a game, and events as integers. Compiled."""

from __future__ import annotations

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

# These name what an integer stands for. They are plain aliases, so they cost nothing.
Seat = i64  # from 0, in turn order
SeatSet = i64  # one bit for each seat
Event = i64  # a move or a chance outcome, as `pack` makes it

# Values of `to_move` that are not seats.
CHANCE: Final = -1
OVER: Final = -2

# An event packs its kind and up to two small parameters.
PARAMETER_BITS: Final = 5
PARAMETER_MASK: Final = (1 << PARAMETER_BITS) - 1

MOST_MOVES: Final = 128  # no position of any game has more legal moves


def pack(kind: i64, first: i64 = 0, second: i64 = 0) -> i64:
    return (kind << PARAMETER_BITS | first) << PARAMETER_BITS | second


def kind_of(event: i64) -> i64:
    return event >> 2 * PARAMETER_BITS


def first_of(event: i64) -> i64:
    return event >> PARAMETER_BITS & PARAMETER_MASK


def second_of(event: i64) -> i64:
    return event & PARAMETER_MASK


def filled(size: i64, value: i64 = 0) -> vec[i64]:
    return vec[i64]([value] * size)


def has(members: i64, member: i64) -> bool:
    """Whether a set of small numbers, kept as one bit each, holds `member`."""
    return members >> member & 1 != 0


def only(member: i64) -> i64:
    """The set that holds just `member`."""
    one: i64 = 1
    return one << member


class State:
    """Holds every secret, but no deck order and no seed: chance is an event like any other."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.to_move: i64 = CHANCE
        self.scores = filled(players)

    def broken_rule(self, event: i64) -> str | None:
        """The code of the rule that forbids an event of the side, seat or chance, that is to move."""
        raise NotImplementedError

    def apply(self, event: i64) -> None:
        """Applies an event that breaks no rule."""
        raise NotImplementedError

    def list_moves(self, moves: vec[i64]) -> i64:
        """Writes the legal moves of the seat to move at the start of `moves`, and returns how many."""
        raise NotImplementedError

    def chance_rolls(self) -> i64:
        """Into how many equally likely cases chance's next event falls."""
        raise NotImplementedError

    def chance_event(self, roll: i64) -> i64:
        """The event for one of those cases."""
        raise NotImplementedError

    def copy(self) -> State:
        raise NotImplementedError

    def random_move(self, rng: Random, scratch: vec[i64]) -> i64:
        """A uniformly random legal move."""
        count = self.list_moves(scratch)
        if count == 1:
            return scratch[0]
        return scratch[rng.randrange(count)]

    def next_seat(self, seat: i64) -> i64:
        if seat + 1 == self.players:
            return 0
        return seat + 1

    def leaders(self) -> list[int]:
        """The seats with the highest score."""
        best = self.scores[0]
        for score in self.scores:
            best = max(best, score)
        return [seat for seat in range(self.players) if self.scores[seat] == best]

    def winners(self) -> list[int]:
        return self.leaders() if self.to_move == OVER else []
