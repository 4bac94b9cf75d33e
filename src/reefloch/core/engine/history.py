"""What has happened in a game, and who knows which part of it.

Events are narrated only when someone asks, so moves and playouts touch nothing but integers.
"""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock
from typing import Any

from reefloch.core.contract.narration import Narration
from reefloch.core.contract.shapes import Fact
from reefloch.core.engine.state import CHANCE, OVER, State


@dataclass(frozen=True)
class Step:
    """Holds one event with its narration."""

    actor: int  # a seat, or CHANCE
    text: str
    narration: Narration
    disclosed: list[tuple[int, int | None]]  # earlier events' indexes, and who learns them now

    @property
    def final(self) -> bool:
        """Says whether the event must stand, as undoing it could let someone profit from what it showed."""
        return self.actor == CHANCE or self.narration.scoring or bool(self.narration.disclosures)

    def text_for(self, seat: int | None) -> str:
        """Returns the event's text, with `?` in place of a value that is secret from `seat`."""
        secret = self.narration.secret
        return self.text if secret is None or secret.owner == seat else f"{self.text.split()[0]} ?"


class History:
    """Holds a game's events, and narrates them on demand.

    It is append-only, so a view can share it and keep only a length.
    """

    def __init__(
        self, opening: State, texts: list[str], narrate: Callable[[Any, int, Any], Narration]
    ) -> None:
        self.events: list[int] = []
        self._opening = opening
        self._texts = texts
        self._narrate = narrate
        self._steps: list[Step] = []
        self._narrated = opening  # the state after the last step; copies share it, so it is never changed
        self._secrets: dict[str, list[int]] = {}  # undisclosed events' indexes, by topic
        self._narrating = Lock()  # a bot may read its view on another thread

    def copy(self) -> "History":
        clone = History(self._opening, self._texts, self._narrate)
        clone.events = self.events.copy()
        with self._narrating:  # sharing the steps saves narrating them again
            clone._steps, clone._narrated = self._steps.copy(), self._narrated
            clone._secrets = {topic: kept.copy() for topic, kept in self._secrets.items()}
        return clone

    def rewound(self, length: int) -> "History":
        """Returns a history of the first `length` events. No later step may be final."""
        earlier = History(self._opening, self._texts, self._narrate)
        earlier.events, earlier._steps = self.events[:length], self.steps(0, length)
        earlier._narrated = earlier.replay()
        earlier._secrets = {topic: [i for i in kept if i < length] for topic, kept in self._secrets.items()}
        return earlier

    def replay(self) -> State:
        """Returns a new state with every event applied."""
        state = self._opening.copy()
        for event in self.events:
            state.apply(event)
        return state

    def steps(self, start: int, stop: int) -> list[Step]:
        """Returns the steps from `start` up to `stop`, narrating any that are new."""
        if len(self._steps) < stop:
            with self._narrating:
                while len(self._steps) < stop:
                    self._steps.append(self._next_step())
        return self._steps[start:stop]

    def open_moves(self, seat: int) -> int:
        """Counts the latest events that `seat` may undo: its own moves that are not final."""
        index = len(self.events)
        while index > 0:
            (step,) = self.steps(index - 1, index)
            if step.actor != seat or step.final:
                break
            index -= 1
        return len(self.events) - index

    def known_events(self, seat: int | None, start: int, stop: int) -> dict[int, str]:
        """Returns, by index, the events from `start` up to `stop` as `seat` knows them.

        Earlier events that these disclose to the seat are included.
        """
        known: dict[int, str] = {}
        for index, step in enumerate(self.steps(start, stop), start):
            known[index] = step.text_for(seat)
            for earlier, audience in step.disclosed:
                if audience is None or audience == seat:
                    known[earlier] = self._steps[earlier].text
        return known

    def facts(self, seat: int | None, start: int, stop: int) -> list[Fact]:
        """Returns the facts of the events from `start` up to `stop`, as `seat` learned them at the time."""
        steps = enumerate(self.steps(start, stop), start)
        return [fact for index, step in steps for fact in step.narration.facts_for(seat, index)]

    def open_facts(self) -> list[Fact]:
        """Returns all the facts, with every secret shown."""
        steps = enumerate(self.steps(0, len(self.events)))
        return [fact for index, step in steps for fact in step.narration.open_facts(index)]

    def _next_step(self) -> Step:
        index = len(self._steps)
        event = self.events[index]
        before, after = self._narrated, self._narrated.copy()
        after.apply(event)
        narration = self._narrate(before, event, after)
        if after.to_move == OVER:
            narration.add({"code": "game_ended", "seats": after.winners(), "scores": list(after.scores)})
        if narration.secret and narration.secret.topic:
            self._secrets.setdefault(narration.secret.topic, []).append(index)
        self._narrated = after
        return Step(before.to_move, self._texts[event], narration, self._disclose(narration))

    def _disclose(self, narration: Narration) -> list[tuple[int, int | None]]:
        disclosed: list[tuple[int, int | None]] = []
        for topic, audience in narration.disclosures.items():
            disclosed += [(index, audience) for index in self._secrets.get(topic, [])]
            if audience is None:
                self._secrets.pop(topic, None)
        return disclosed


@dataclass(frozen=True)
class SeatHistory:
    """Gives the first `length` events of a history as one seat knows them, worked out on demand."""

    history: History
    seat: int | None
    length: int

    def events(self) -> list[str]:
        return list(self.history.known_events(self.seat, 0, self.length).values())

    def facts(self) -> list[Any]:
        return self.history.facts(self.seat, 0, self.length)


@dataclass(frozen=True)
class DetachedSeatHistory:
    """Holds what a seat knows as plain lists, for a view that has left the true game's process."""

    known_events: list[str]
    known_facts: list[Any]

    def events(self) -> list[str]:
        return self.known_events.copy()

    def facts(self) -> list[Any]:
        return self.known_facts
