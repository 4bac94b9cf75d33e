"""What a game supplies so that the coach can give hints and reviews."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from reefloch.core.contract.shapes import PositionT, StateT

Forecast = dict[int, float]  # a probability for each place on the board


@dataclass(frozen=True)
class Coaching(Generic[StateT, PositionT]):
    """Holds the functions through which the coach understands a game."""

    # Returns what the seat to move expects, given (position, events), or None with nothing to predict.
    forecast: Callable[[PositionT, list[str]], Forecast | None]
    # Returns a true point in favour of some moves, given (position, moves, forecast): a `code`, and the
    # fields of the sentence `reason.CODE`.
    reason: Callable[[PositionT, list[str], Forecast | None], Mapping[str, object]]
    # Says whether the seat to move is in the middle of a turn. A review judges a turn as a whole.
    mid_turn: Callable[[PositionT], bool]
    # Returns each seat's chance of winning among equal players, given the true state.
    chances: Callable[[StateT], list[float]]
    # Returns a position with every secret shown, given (a spectator's position, each seat's).
    show_secrets: Callable[[PositionT, list[PositionT]], PositionT]
