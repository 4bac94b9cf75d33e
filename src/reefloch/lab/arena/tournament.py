"""A tournament's terms. Each of its games follows from them and its number alone, wherever it is played."""

from dataclasses import dataclass, field
from random import Random

from reefloch.core.contract.research import Measures, MoveOverride
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.core.options import Options
from reefloch.core.records.record import Record
from reefloch.core.seeds import generator
from reefloch.lab.arena.entrants import Entrant

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class BotTournament:
    ruleset: Ruleset
    options: Options
    entrants: tuple[Entrant, ...]
    seed: int
    timeout: float = DEFAULT_TIMEOUT  # seconds for a move of a user's bot
    keeps_events: bool = False
    # A study measures every game, and so wants no two of them to share a deal.
    is_study: bool = False
    move_override: MoveOverride | None = None

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat."""
        players = len(self.entrants)
        return [(seat - number) % players for seat in range(players)]

    def chance(self, number: int) -> Random:
        """The same until every entrant has had every seat."""
        return generator(f"deal {number if self.is_study else number // len(self.entrants)}", self.seed)

    def bot_seed(self, number: int, entrant: int) -> int:
        return generator(f"bot {entrant} of game {number}", self.seed).getrandbits(32)

    def new_game(self) -> Referee:
        return Referee(self.ruleset, len(self.entrants), self.options)

    def record(self, outcome: "Outcome") -> Record:
        game = self.new_game()
        for event in outcome.events:
            game.apply(self.ruleset.notation.texts[event])
        return Record(game, [self.entrants[entrant].name for entrant in self.seating(outcome.number)])


@dataclass
class PlayerResult:
    """How one entrant did in one game."""

    winner: bool = False
    score: int = 0
    moves: int = 0
    seconds: float = 0.0


@dataclass
class Outcome:
    number: int
    results: list[PlayerResult] = field(default_factory=list)  # by entrant
    truncated: bool = False
    events: list[int] = field(default_factory=list)  # when kept, and up to a failure
    measures: Measures = field(default_factory=dict)
    failure: str | None = None  # what the bot to move did wrong
