"""The five levels."""

import math
import time
from random import Random

from reefloch.bots.search import Budget, search
from reefloch.core.view import View, facts_of, ruleset_of

USUAL_SECONDS = 0.2


class Bot:
    """The random level, and what the others build on."""

    def __init__(self, level: str, rng: Random) -> None:
        self._level = level
        self._rng = rng
        self._rest: list[str] = []  # of the turn that it has planned

    def choose(self, view: View) -> str:
        """One of `view.legal_moves`."""
        if not view.legal_moves:
            raise ValueError("this view has no move to choose: its seat is not to move")
        return self._choose(view)

    def _choose(self, view: View) -> str:
        return self._rng.choice(view.legal_moves)

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


class Scripted(Bot):
    def _choose(self, view: View) -> str:
        return ruleset_of(view).scripts[self._level](view.as_dict(), view.legal_moves, self._rng)


class Searching(Bot):
    def __init__(self, level: str, rng: Random, seconds: float | None, playouts: int | None) -> None:
        super().__init__(level, rng)
        self._seconds = seconds or (math.inf if playouts else USUAL_SECONDS)
        self._playouts = playouts or math.inf
        self._expected: list[str] = []  # the events of the view in which that goes on

    def _choose(self, view: View) -> str:
        deadline, events = time.perf_counter() + self._seconds, view.events
        if not (self._rest and events == self._expected):
            self._rest = self._search(view, events, deadline)
        self._expected = [*events, self._rest[0]]
        return self._rest.pop(0)

    def _search(self, view: View, events: list[str], deadline: float) -> list[str]:
        if len(view.legal_moves) == 1:
            return view.legal_moves
        ruleset = ruleset_of(view)
        decision = ruleset.require_search()(
            view.as_dict(), events, facts_of(view), self._level == "expert", self._rng
        )
        plan = search(decision, Budget(deadline, self._playouts), self._rng.getrandbits(63))
        return [ruleset.notation.texts[move] for move in plan]


def plan(bot: Bot, view: View) -> list[str]:
    """The next move, and those that it means to make straight after. Kept off the public class."""
    return [bot.choose(view), *bot._rest]
