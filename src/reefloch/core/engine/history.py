"""What has happened in a game, and who knows which part of it.

Nothing here runs until someone asks: moves and playouts only ever touch integers.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from reefloch.core.engine.state import CHANCE, OVER, State

Fact = dict[str, Any]  # {"code": ..., and the fields of that code}, JSON-ready
Position = dict[str, Any]  # as `view.as_dict()` has it; inside the package, never changed in place


@dataclass
class Secret:
    """An event whose value only `keeper` knows, until its `topic` is disclosed."""

    keeper: int
    topic: str | None = None  # None: never


@dataclass
class Story:
    """What one event meant, as a game's narrator tells it."""

    facts: list[Fact] = field(default_factory=list)
    # For each fact, the one seat that may read some of its fields, and those fields.
    privacy: list[tuple[int, dict[str, Any]] | None] = field(default_factory=list)
    secret: Secret | None = None
    # Topics of secrets that come out now, each to one seat or (None) to everyone.
    disclosures: dict[str, int | None] = field(default_factory=dict)
    scoring: bool = False

    def tell(self, code: str, **fields: Any) -> None:
        self.facts.append({"code": code, **fields})
        self.privacy.append(None)

    def confide(self, code: str, seat: int, secret: dict[str, Any], **fields: Any) -> None:
        """A fact about `seat` whose `secret` fields read as None for everyone else."""
        self.facts.append({"code": code, "seat": seat, **fields, **dict.fromkeys(secret)})
        self.privacy.append((seat, secret))

    def facts_for(self, seat: int | None) -> list[Fact]:
        return [
            fact | private[1] if private and private[0] == seat else fact
            for fact, private in zip(self.facts, self.privacy, strict=True)
        ]


Narrator = Callable[[Any, int, Any], Story]  # (the state before, the event, the state after)


@dataclass(frozen=True)
class Step:
    actor: int
    text: str
    story: Story
    disclosed: list[tuple[int, int | None]]  # earlier events' indexes, and who learns them now

    @property
    def final(self) -> bool:
        """Whether taking it back could let someone profit from what it showed."""
        return self.actor == CHANCE or self.story.scoring or bool(self.story.disclosures)

    def text_for(self, seat: int | None) -> str:
        secret = self.story.secret
        return self.text if secret is None or secret.keeper == seat else f"{self.text.split()[0]} ?"


class History:
    """Only ever appended to, so that a view can share it and remember just a length."""

    def __init__(self, opening: State, texts: list[str], narrate: Narrator) -> None:
        self.events: list[int] = []
        self._opening = opening
        self._texts = texts
        self._narrate = narrate
        self._steps: list[Step] = []
        self._narrated = opening  # the state after the last step; replaced, never changed
        self._secrets: dict[str, list[int]] = {}  # undisclosed events' indexes, by topic
        self._narrating = Lock()  # a bot may read its view on another thread

    def copy(self) -> "History":
        twin = History(self._opening, self._texts, self._narrate)
        twin.events = self.events.copy()
        with self._narrating:  # what has been told already need not be told again
            twin._steps, twin._narrated = self._steps.copy(), self._narrated
            twin._secrets = {topic: kept.copy() for topic, kept in self._secrets.items()}
        return twin

    def rewound(self, length: int) -> "History":
        """A history of the first `length` events. No later step may be final."""
        twin = History(self._opening, self._texts, self._narrate)
        twin.events, twin._steps = self.events[:length], self.steps(0, length)
        twin._narrated = twin.replay()
        twin._secrets = {topic: [i for i in kept if i < length] for topic, kept in self._secrets.items()}
        return twin

    def replay(self) -> State:
        state = self._opening.copy()
        for event in self.events:
            state.apply(event)
        return state

    def steps(self, start: int, stop: int) -> list[Step]:
        with self._narrating:
            while len(self._steps) < stop:
                self._steps.append(self._next_step())
        return self._steps[start:stop]

    def open_moves(self, seat: int) -> int:
        """How many of the latest events are moves of `seat` that are not final."""
        index = len(self.events)
        while index > 0:
            (step,) = self.steps(index - 1, index)
            if step.actor != seat or step.final:
                break
            index -= 1
        return len(self.events) - index

    def known_events(self, seat: int | None, start: int, stop: int) -> dict[int, str]:
        """What `seat` learns from events `start` to `stop`: those, and earlier ones that they disclose."""
        known: dict[int, str] = {}
        for index, step in enumerate(self.steps(start, stop), start):
            known[index] = step.text_for(seat)
            for earlier, audience in step.disclosed:
                if audience is None or audience == seat:
                    known[earlier] = self._steps[earlier].text
        return known

    def facts(self, seat: int | None, start: int, stop: int) -> list[Fact]:
        """As `seat` learned them at the time; `event` is the index of the event behind each."""
        return [
            {"event": index, **fact}
            for index, step in enumerate(self.steps(start, stop), start)
            for fact in step.story.facts_for(seat)
        ]

    def open_facts(self) -> list[Fact]:
        """All of them, with every secret shown."""
        return [
            {"event": index, **fact, **(private[1] if private else {})}
            for index, step in enumerate(self.steps(0, len(self.events)))
            for fact, private in zip(step.story.facts, step.story.privacy, strict=True)
        ]

    def _next_step(self) -> Step:
        index = len(self._steps)
        event = self.events[index]
        before, after = self._narrated, self._narrated.copy()
        after.apply(event)
        story = self._narrate(before, event, after)
        if after.to_move == OVER:
            story.tell("game_ended", seats=after.winners(), scores=list(after.scores))
        if story.secret and story.secret.topic:
            self._secrets.setdefault(story.secret.topic, []).append(index)
        self._narrated = after
        return Step(before.to_move, self._texts[event], story, self._disclose(story))

    def _disclose(self, story: Story) -> list[tuple[int, int | None]]:
        disclosed: list[tuple[int, int | None]] = []
        for topic, audience in story.disclosures.items():
            disclosed += [(index, audience) for index in self._secrets.get(topic, [])]
            if audience is None:
                self._secrets.pop(topic, None)
        return disclosed


@dataclass(frozen=True)
class Recollection:
    """The start of a history, as one seat knows it. Works out its events and facts only when asked."""

    history: History
    seat: int | None
    length: int

    def events(self) -> list[str]:
        return list(self.history.known_events(self.seat, 0, self.length).values())

    def facts(self) -> list[Fact]:
        return self.history.facts(self.seat, 0, self.length)


@dataclass(frozen=True)
class Transcript:
    """A recollection written out, with no tie to the true history."""

    known_events: list[str]
    known_facts: list[Fact]

    def events(self) -> list[str]:
        return self.known_events.copy()

    def facts(self) -> list[Fact]:
        return self.known_facts
