"""What a game supplies so that it can be studied: to the adapters, and to `reefloch balance`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from reefloch.core.contract.tensor import Section, Tensor
from reefloch.core.engine.history import Fact, Position
from reefloch.core.options import Options

Measures = dict[str, float]  # what one game showed, by name
# An experiment's move in place of a bot's, or None to leave the choice to the bot.
MoveOverride = Callable[[Position, list[str], Random], str | None]


@dataclass(frozen=True)
class Trial:
    """A kind of game to play many times over."""

    players: int
    options: Mapping[str, Any] = field(default_factory=dict)
    level: str | None = None  # None: the level that the study is of
    challenger: str | None = None  # one bot of another level
    meddler: MoveOverride | None = None
    times: float = 1  # the usual number of games; more where they are quick, or the effect is small


@dataclass(frozen=True)
class Figure:
    """The mean of one measure over a trial's games."""

    label: str
    trial: Trial
    measure: str
    expected: float | None = None  # an even share or edge, or a known value


@dataclass(frozen=True)
class Question:
    title: str
    method: str
    figures: Sequence[Figure]
    is_share: bool = False
    known_to: float | None = None  # for a check against known values, how far those may have been rounded


@dataclass(frozen=True)
class Research:
    # After so many events, an adapter or the arena calls the game a draw.
    most_events: Callable[[Options], int]
    sections: Callable[[int, Options], list[Section]]  # given the players
    encode: Callable[[Position, Tensor], None]
    # For a seat with these facts, a value for each chance event that it has not seen, by the event's index.
    guess_chance: Callable[[int, list[Fact], Random], dict[int, str]]
    # Beyond those that every game gets: questions given the players, and measures from a game's open facts.
    questions: Callable[[int], list[Question]]
    measure: Callable[[list[Fact]], Measures]
