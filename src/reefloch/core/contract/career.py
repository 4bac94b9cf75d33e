"""What a game adds to a player's record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from reefloch.core.contract.shapes import FactT


@dataclass(frozen=True)
class Career(Generic[FactT]):
    """Counts what a seat did in a finished game, for its player's figures and achievements."""

    count: Callable[[Sequence[FactT], int], Mapping[str, int]]  # given (every fact, the seat)
    figures: Sequence[str]  # the counts that are added up over all games
    achievements: Mapping[str, tuple[str, int]]  # each takes so much of one count in a single game
