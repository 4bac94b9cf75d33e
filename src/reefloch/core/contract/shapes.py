"""The shapes of the JSON-ready data that every game shares. Each game extends them with keys of its own."""

from typing import Any, Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict, TypeVar

from reefloch.core.engine.state import State


class Position(TypedDict):
    """Holds what one seat knows of the present position. The referee supplies these keys.

    Inside the package, a position is never changed in place.
    """

    game: str
    players: int
    options: dict[str, Any]
    seat: int | None  # None for a spectator
    to_move: int | None  # a seat, CHANCE, or None once the game is over
    scores: list[int]
    winners: list[int]


class Fact(TypedDict):
    """Says one thing that happened. A game's subclasses narrow `code` to a Literal, and add its fields."""

    code: ReadOnly[str]
    event: NotRequired[int]  # the index of its event: a narrator leaves it out, and the history adds it


class GameEnded(Fact):
    """Reports the winners and the final scores. The history adds it to every game's last event."""

    code: Literal["game_ended"]
    seats: list[int]
    scores: list[int]


# A game's own types. Code that serves any game leaves them out, and so gets Any.
StateT = TypeVar("StateT", bound=State, default=Any)
PositionT = TypeVar("PositionT", bound=Position, default=Any)
FactT = TypeVar("FactT", bound=Fact, default=Any)
