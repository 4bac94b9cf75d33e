"""Runs any game by its rules. Compiled.

`Game` wraps it for the public API. Tables and the terminal use it directly.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, cast, final

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.contract.shapes import Position
from reefloch.core.engine.history import History, SeatHistory
from reefloch.core.engine.state import CHANCE, MOST_MOVES, OVER, State, filled
from reefloch.core.errors import IllegalMove
from reefloch.core.text import quoted, tidy
from reefloch.core.view import View


@final
class Preview:
    """Holds events that have been worked out but not yet made, and the state that they lead to."""

    def __init__(self, events: list[int], texts: list[str], state: State) -> None:
        self.events = events
        self.texts = texts
        self.state = state
        self.ends_game = state.to_move == OVER


@final
class Referee:
    """Checks and applies events given as text, keeps the history, and makes each seat's view."""

    def __init__(self, ruleset: Ruleset, players: object, options: Mapping[str, object]) -> None:
        self.ruleset = ruleset
        self.players, self.options = ruleset.check(players, options)
        self.state: State = ruleset.new_state(self.players, **self.options)
        self.history = History(self.state.copy(), ruleset.notation.texts, ruleset.narrate)
        self._notation = ruleset.notation
        self._scratch = filled(MOST_MOVES)

    @property
    def to_move(self) -> int | None:
        """Returns a seat, CHANCE, or None once the game is over."""
        return None if self.state.to_move == OVER else int(self.state.to_move)

    def events(self) -> list[str]:
        return [self._notation.texts[event] for event in self.history.events]

    def legal_moves(self) -> list[str]:
        if self.state.to_move < 0:
            return []
        texts, moves = self._notation.texts, self._scratch
        return [texts[moves[index]] for index in range(self.state.list_moves(moves))]

    def moves_of(self, seat: int | None) -> list[str]:
        """Returns the legal moves if `seat` is to move, and otherwise none."""
        return self.legal_moves() if seat == self.to_move else []

    def chances(self) -> dict[str, float]:
        """Returns chance's possible events with their probabilities, if chance is to move."""
        if self.state.to_move != CHANCE:
            return {}
        rolls = int(self.state.chance_rolls())
        cases: dict[str, int] = {}
        for roll in range(rolls):
            text = self._notation.texts[self.state.chance_event(roll)]
            cases[text] = cases.get(text, 0) + 1
        return {text: count / rolls for text, count in cases.items()}

    def apply(self, text: object, chance: Random | None = None) -> None:
        """Applies an event, or raises IllegalMove. Given a generator, plays the chance that follows."""
        event = self._legal_event(self.state, text)
        self.state.apply(event)
        self.history.events.append(event)
        if chance is not None and self.state.to_move == CHANCE:
            self.play_chance(chance)

    def play_chance(self, chance: Random) -> None:
        """Rolls and applies chance's events until a seat is to move or the game is over."""
        _roll(self.state, chance.random, self.history.events)

    def preview(self, texts: list[str], chance: Random) -> Preview:
        """Works out these events and a roll of the chance that follows. The game stays as it is."""
        state, events = self.state.copy(), []
        for text in texts:
            events.append(self._legal_event(state, text))
            state.apply(events[-1])
        _roll(state, chance.random, events)
        return Preview(events, [self._notation.texts[event] for event in events], state)

    def accept(self, preview: Preview) -> None:
        """Makes a preview of the present position come true, without applying its events again."""
        self.state = preview.state
        self.history.events.extend(preview.events)

    def undo(self) -> None:
        """Takes back the last event, which `history.open_moves` must allow."""
        self.history = self.history.rewound(len(self.history.events) - 1)
        self.state = self.history.replay()

    def position(self, seat: int | None) -> Position:
        """Returns what `seat` knows of the position: the keys that all games share, and the game's own."""
        position = {
            "game": self.ruleset.name,
            "players": self.players,
            "options": dict(self.options),
            "seat": seat,
            "to_move": self.to_move,
            "scores": list(self.state.scores),
            "winners": self.state.winners(),
            **self.ruleset.position(self.state, seat),
        }
        return cast(Position, position)

    def view(self, seat: int | None) -> View:
        past = SeatHistory(self.history, seat, len(self.history.events))
        return View(self.ruleset, self.position(seat), self.moves_of(seat), past)

    def copy(self) -> Referee:
        clone = Referee(self.ruleset, self.players, self.options)
        clone.state, clone.history = self.state.copy(), self.history.copy()
        return clone

    def restarted(self, events: int = 0, forget: int = 0) -> Referee:
        """Returns a copy of the game as it stood after its first `events` events.

        Its history leaves out the first `forget` of them, and then cannot be saved.
        """
        clone = Referee(self.ruleset, self.players, self.options)
        if forget:
            clone.history = History(self.restarted(forget).state, self._notation.texts, self.ruleset.narrate)
        clone.history.events.extend(self.history.events[forget:events])
        clone.state = clone.history.replay()
        return clone

    def __deepcopy__(self, memo: dict[int, Any]) -> Referee:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # A compiled state cannot be pickled. Its events can, and they load under either engine.
        return _unpickle, (self.ruleset, self.players, self.options, self.events())

    def _legal_event(self, state: State, text: object) -> int:
        to_move = state.to_move
        if to_move == OVER:
            raise self._refusal("game_over", {})
        event = self._notation.read(text)
        if event is None:
            raise self._unreadable(text)
        if self._notation.by_chance[event] != (to_move == CHANCE):
            raise self._refusal("chance_to_move" if to_move == CHANCE else "seat_to_move", {})
        rule = state.broken_rule(event)
        if rule is not None:
            raise self._refusal(rule, self.ruleset.refusal_details(state, event, rule))
        return event

    def _unreadable(self, text: object) -> IllegalMove:
        verb = tidy(text).partition(" ")[0] if isinstance(text, str) else ""
        if verb in self._notation.verbs:
            return self._refusal("misspelled_event", {"text": quoted(text), "form": verb})
        return self._refusal(
            "unknown_event", {"text": quoted(text), "verbs": self._notation.move_verbs.copy()}
        )

    def _refusal(self, code: str, details: dict[str, Any]) -> IllegalMove:
        return IllegalMove(self.ruleset.refusal_sentence(code, details), code, details)


def _roll(state: State, random: Callable[[], float], events: list[int]) -> None:
    """Plays chance for as long as it is to move, adding to `events`.

    Of a generator's methods, only random() is promised to stay the same across Python versions.
    """
    while state.to_move == CHANCE:
        event = state.chance_event(int(random() * int(state.chance_rolls())))
        state.apply(event)
        events.append(event)


def _unpickle(ruleset: Ruleset, players: int, options: dict[str, Any], events: list[str]) -> Referee:
    referee = Referee(ruleset, players, options)
    for event in events:
        referee.apply(event)
    return referee
