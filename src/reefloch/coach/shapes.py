"""The shapes of hints and reviews, as JSON-ready data."""

from typing import NotRequired

from typing_extensions import TypedDict

from reefloch.core.contract.coaching import Forecast


class Reason(TypedDict, extra_items=int | list[int]):  # type: ignore[call-arg]  # mypy lacks PEP 728
    """Argues for some moves. Its other keys are the game's own, and fill in the sentence `reason.CODE`."""

    code: str


class Explanation(TypedDict):
    """Says why some moves are good, and what the seat expects to happen."""

    reason: Reason
    forecast: Forecast | None


class Hint(TypedDict):
    """Suggests the rest of a turn, with its explanation."""

    moves: list[str]
    reason: Reason
    forecast: Forecast | None


class ReviewedMove(TypedDict):
    """Judges one move that had an alternative. Only a mistake has `played`, `better` and `reason`."""

    event: int
    seat: int
    move: str
    best: str
    loss: float  # the chance of winning given up
    played: NotRequired[list[str]]  # the turn from this move on
    better: NotRequired[list[str]]  # what to play in its place
    reason: NotRequired[Reason]


class ChartPoint(TypedDict):
    """Gives each seat's chance of winning just before an event."""

    event: int
    chances: list[float]


class SeatSummary(TypedDict):
    """Splits a seat's way from an even start to its result into play and luck."""

    result: float  # its chance of winning at the end
    loss: float  # the sum of its own mistakes
    play: float
    luck: float


class Review(TypedDict):
    """Holds the review of a whole game."""

    moves: list[ReviewedMove]
    chart: list[ChartPoint]
    turning_points: list[int]  # the events of the costliest mistakes
    seats: list[SeatSummary]
