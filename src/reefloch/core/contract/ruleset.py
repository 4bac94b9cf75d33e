"""What a game's folder supplies. The rest of the program reaches a game only through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from random import Random
from typing import Any

from reefloch.core.contract.coaching import Coaching
from reefloch.core.contract.research import Research
from reefloch.core.contract.search import SearchProblem
from reefloch.core.engine.history import Fact, Narrator, Position
from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import State
from reefloch.core.options import Option, Options, check_options, whole_number
from reefloch.core.words import catalogue

Script = Callable[[Position, list[str], Random], str]  # picks one of the legal moves
Span = tuple[str, str]  # text, and its style in Rich's words
StyledLine = list[Span]


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    package: str  # holds this object as RULESET, and the game's locales
    version: int  # a record's `rules`
    players: range
    options: Sequence[Option]
    presets: Mapping[str, Options]
    notation: Notation
    new_state: Callable[..., State]  # (players, **options)
    # Built from an allow-list: the only way out of the engine for a state's secrets.
    position: Callable[[Any, int | None], Position]
    narrate: Narrator
    # The values that a refusal's sentence needs, given the state, the event and the broken rule.
    refusal_details: Callable[[Any, int, str], dict[str, Any]]
    scripts: Mapping[str, Script]  # by bot level
    # A choice for the search, from (position, events, facts, whether the bot is searches, randomness).
    decide: Callable[[Position, list[str], list[Fact], bool, Random], SearchProblem]
    coaching: Coaching
    research: Research
    draw: Callable[[Position, Sequence[str], Mapping[str, str]], list[StyledLine]]  # (position, names, words)

    @property
    def words(self) -> dict[str, str]:
        return catalogue(self.package)

    def check(self, players: object, options: Mapping[str, object]) -> tuple[int, Options]:
        return whole_number("players", players, self.players), check_options(self.options, options)

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (f"{self.package}:RULESET",)
