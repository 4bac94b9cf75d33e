"""How a game says what an event meant, and who may know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, cast

from reefloch.core.contract.shapes import Fact, FactT
from reefloch.core.engine.state import CHANCE


@dataclass(frozen=True)
class Secret:
    """Marks an event whose value only the seat `owner` knows, until its `topic` is disclosed."""

    owner: int  # CHANCE if no seat knows it
    topic: str | None = None  # None for a secret that never comes out


@dataclass
class Narration(Generic[FactT]):
    """Holds the facts of one event, and what the event hides or discloses.

    A game that uses `Narration[ItsFact]` has each fact checked against its TypedDicts.
    """

    secret: Secret | None = None  # set to hide the event's own text, as in "deal ?"
    # The topics of earlier secrets that come out now, each to one seat or (None) to everyone.
    disclosures: dict[str, int | None] = field(default_factory=dict)
    scoring: bool = False  # whether the event scored points, after which it cannot be undone
    _facts: list[tuple[Any, str | None]] = field(default_factory=list, init=False)

    def add(self, fact: FactT, *, private: str | None = None) -> None:
        """Adds a fact. The field that `private` names reads as None for all but the fact's `seat`, if any."""
        self._facts.append((fact, private))

    def facts_for(self, seat: int | None, event: int) -> list[Fact]:
        """Returns the facts as `seat` may read them, marked with the index of their event."""
        return [
            _marked(
                fact if private is None or fact.get("seat", CHANCE) == seat else fact | {private: None}, event
            )
            for fact, private in self._facts
        ]

    def open_facts(self, event: int) -> list[Fact]:
        """Returns the facts with every private field shown, marked with the index of their event."""
        return [_marked(fact, event) for fact, _ in self._facts]


def _marked(fact: Mapping[str, object], event: int) -> Fact:
    return cast(Fact, {"event": event, **fact})
