"""The public `Game`, which checks its arguments and lets chance play itself."""

from copy import copy
from dataclasses import dataclass
from os import PathLike
from random import Random

from librt.random import Random as FastRandom

from reefloch.core.engine.playouts import play_batch
from reefloch.core.engine.referee import Referee
from reefloch.core.options import positive_count, whole_number
from reefloch.core.records.record import Record
from reefloch.core.records.record_file import write_record
from reefloch.core.seeds import generator
from reefloch.core.view import View

_LARGEST_BATCH = 1 << 32  # compiled code counts in 64 bits


@dataclass(frozen=True)
class Playouts:
    """Holds the result of `Game.random_playouts`."""

    wins: list[float]  # each seat's share of the games; a shared win is split
    moves: int  # seats' moves made, in all


class Game:
    """Holds a game with all its secrets. `new_game` and `load_game` make one."""

    def __init__(self, referee: Referee, chance: Random | None, names: list[str] | None = None) -> None:
        self._referee = referee
        self._chance = chance  # None when the caller applies chance's events
        self._names = names
        if chance is not None:
            referee.play_chance(chance)

    @property
    def to_move(self) -> int | None:
        """Returns the seat to move, CHANCE (only with `manual_chance`), or None once the game is over."""
        return self._referee.to_move

    @property
    def events(self) -> list[str]:
        """Returns every event so far, chance's too."""
        return self._referee.events()

    @property
    def scores(self) -> list[int]:
        return list(self._referee.state.scores)

    @property
    def winners(self) -> list[int]:
        """Returns the winning seats, which is none until the game is over."""
        return self._referee.state.winners()

    def legal_moves(self) -> list[str]:
        """Returns the moves of the seat to move. There are none for chance, or once the game is over."""
        return self._referee.legal_moves()

    def chances(self) -> dict[str, float]:
        """Returns chance's possible events with their probabilities, if chance is to move."""
        return self._referee.chances()

    def apply(self, event: str) -> None:
        """Applies `event`, or raises IllegalMove and changes nothing."""
        self._referee.apply(event, self._chance)

    def view(self, seat: int | None) -> View:
        """Returns what `seat` knows now. Pass None for a spectator."""
        if seat is not None:
            seat = whole_number("seat", seat, range(self._referee.players))
        return self._referee.view(seat)

    def copy(self) -> "Game":
        """Returns an independent game, in which the same moves meet the same chance."""
        return Game(self._referee.copy(), copy(self._chance), self._names)

    def random_playouts(self, count: int, seed: int | None) -> Playouts:
        """Plays on to the end `count` times with uniformly random moves, leaving this game as it is."""
        left = count = positive_count("count", count)
        rng = FastRandom(generator("playouts", seed).getrandbits(63))
        wins, moves = [0.0] * self._referee.players, 0
        while left:
            games, batch_moves = play_batch(self._referee.state, min(left, _LARGEST_BATCH), rng, wins)
            left -= games
            moves += batch_moves
        return Playouts([won / count for won in wins], moves)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the record. The file is replaced whole or not at all."""
        write_record(path, Record(self._referee, self._names))

    def __copy__(self) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self._referee.ruleset.name} for {self._referee.players} players>"
