"""Runs any game by its rules. `Game` is its public face; tables and the terminal use it directly."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Any

from reefloch.core.errors import IllegalMove
from reefloch.core.history import History, Recollection
from reefloch.core.ruleset import Position, Ruleset
from reefloch.core.state import CHANCE, OVER, State
from reefloch.core.text import quoted, tidy
from reefloch.core.view import View
from reefloch.core.words import say


class Referee:
    def __init__(self, ruleset: Ruleset, players: object, options: Mapping[str, object]) -> None:
        self.ruleset = ruleset
        self.players, self.options = ruleset.check(players, options)
        self.state = ruleset.new_state(self.players, **self.options)
        self.history = History(self.state.copy(), ruleset.notation.texts, ruleset.narrate)

    @property
    def to_move(self) -> int | None:
        to_move = self.state.to_move
        return None if to_move == OVER else to_move

    def events(self) -> list[str]:
        texts = self.ruleset.notation.texts
        return [texts[event] for event in self.history.events]

    def legal_moves(self, seat: int | None) -> list[str]:
        return self.state.spelled_moves(self.ruleset.notation.texts) if seat == self.state.to_move else []

    def chances(self) -> dict[str, float]:
        if self.state.to_move != CHANCE:
            return {}
        rolls = self.state.chance_rolls()
        cases = Counter(self.state.chance_event(roll) for roll in range(rolls))
        return {self.ruleset.notation.texts[event]: count / rolls for event, count in cases.items()}

    def apply(self, text: object) -> None:
        event = self._legal_event(text)
        self.state.apply(event)
        self.history.events.append(event)

    def play_chance(self, rng: Random) -> None:
        self.history.events += _roll(self.state, rng)

    def foresee(self, move: str | None, rng: Random) -> list[str]:
        """The move, if any, with the chance that it causes. The game stays as it is."""
        state = self.state.copy()
        events = [] if move is None else [self._legal_event(move)]
        for event in events:
            state.apply(event)
        return [self.ruleset.notation.texts[event] for event in events + _roll(state, rng)]

    def undo(self) -> None:
        """Takes back the last event, which must be one of `history.open_moves`."""
        self.history = self.history.rewound(len(self.history.events) - 1)
        self.state = self.history.replay()

    def position(self, seat: int | None) -> Position:
        return {
            "game": self.ruleset.name,
            "players": self.players,
            "options": dict(self.options),
            "seat": seat,
            "to_move": self.to_move,
            "scores": list(self.state.scores),
            "winners": self.state.winners(),
            **self.ruleset.position(self.state, seat),
        }

    def view(self, seat: int | None) -> View:
        past = Recollection(self.history, seat, len(self.history.events))
        return View(self.ruleset, self.position(seat), self.legal_moves(seat), past)

    def copy(self) -> "Referee":
        twin = object.__new__(Referee)
        twin.ruleset, twin.players, twin.options = self.ruleset, self.players, copy(self.options)
        twin.state, twin.history = self.state.copy(), self.history.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # Compiled state does not pickle; its events do, and load under either engine.
        return Referee, (self.ruleset, self.players, self.options), self.events()

    def __setstate__(self, events: list[str]) -> None:
        for event in events:
            self.apply(event)

    def _legal_event(self, text: object) -> int:
        notation, to_move = self.ruleset.notation, self.state.to_move
        if to_move == OVER:
            raise self._refusal("game_over")
        event = notation.read(text)
        if event is None:
            raise self._unreadable(text)
        if (event in notation.chance) != (to_move == CHANCE):
            raise self._refusal("chance_to_move" if to_move == CHANCE else "seat_to_move")
        rule = self.state.broken_rule(event)
        if rule is not None:
            raise self._refusal(rule, **self.ruleset.refusal_details(self.state, event, rule))
        return event

    def _unreadable(self, text: object) -> IllegalMove:
        verb = tidy(text).partition(" ")[0] if isinstance(text, str) else ""
        if verb in self.ruleset.notation.verbs:
            return self._refusal("misspelled_event", text=quoted(text), form=verb)
        return self._refusal("unknown_event", text=quoted(text), verbs=self.ruleset.notation.move_verbs.copy())

    def _refusal(self, code: str, **details: Any) -> IllegalMove:
        return IllegalMove(say(self.ruleset.words, f"refusal.{code}", details), code, details)


def _roll(state: State, rng: Random) -> list[int]:
    """Plays chance for as long as it is to move, and returns its events."""
    events = []
    while state.to_move == CHANCE:
        # Of Random's methods, only random() is promised to stay the same across Python versions.
        event = state.chance_event(int(rng.random() * state.chance_rolls()))
        state.apply(event)
        events.append(event)
    return events
