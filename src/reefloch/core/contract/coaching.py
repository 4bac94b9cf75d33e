"""What a game supplies so that the coach can speak about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reefloch.core.engine.history import Fact, Position

Forecast = dict[int, float]  # a chance for each place on the board


@dataclass(frozen=True)
class Coaching:
    # What the seat to move expects, from (position, events); None where there is nothing to foresee.
    forecast: Callable[[Position, list[str]], Forecast | None]
    # A true thing in favour of some moves, from (position, moves, forecast). Its sentence is `reason.CODE`.
    reason: Callable[[Position, list[str], Forecast | None], Fact]
    # Whether the seat to move is in the middle of a turn, which is then judged as a whole.
    mid_turn: Callable[[Position], bool]
    # Each seat's chance of winning among equals, from the true state.
    chances: Callable[[Any], list[float]]
    # A position with every secret shown, from the public one and each seat's.
    unveil: Callable[[Position, list[Position]], Position]
