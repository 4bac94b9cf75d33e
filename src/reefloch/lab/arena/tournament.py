"""Defines a tournament of bots, and the outcome of one of its games."""

from dataclasses import dataclass, field
from random import Random

from reefloch.bots import require_level
from reefloch.core.contract.research import Measures, MoveOverride
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.core.options import Options
from reefloch.core.records.record import Record
from reefloch.core.seeds import generator
from reefloch.lab.arena.entrants import ISMCTS, BuiltInBot, Entrant

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class BotTournament:
    """Holds the settings of a tournament of bots.

    A game depends only on these and its number, so any process can play any game and get the same outcome.
    """

    ruleset: Ruleset
    options: Options
    entrants: tuple[Entrant, ...]
    seed: int
    timeout: float = DEFAULT_TIMEOUT  # seconds for a move of a user's bot
    keeps_events: bool = False
    # A balance study measures every game. Its samples must be independent, so no two games share a seed.
    is_study: bool = False
    move_override: MoveOverride | None = None

    def __post_init__(self) -> None:
        """Refuses a bot that the game does not support, before any process has started."""
        for level in (entrant.level for entrant in self.entrants if isinstance(entrant, BuiltInBot)):
            if level == ISMCTS:
                self.ruleset.require_research()
            else:
                require_level(self.ruleset, level)

    def seating(self, number: int) -> list[int]:
        """Returns the index of the entrant in each seat. The entrants move on by one seat each game."""
        players = len(self.entrants)
        return [(seat - number) % players for seat in range(players)]

    def chance(self, number: int) -> Random:
        """Returns the generator for a game's chance events.

        Games share a seed until every entrant has had every seat (common random numbers), which evens out
        luck.
        """
        return generator(f"deal {number if self.is_study else number // len(self.entrants)}", self.seed)

    def bot_seed(self, number: int, entrant: int) -> int:
        return generator(f"bot {entrant} of game {number}", self.seed).getrandbits(32)

    def new_game(self) -> Referee:
        return Referee(self.ruleset, len(self.entrants), self.options)

    def record(self, outcome: "ArenaOutcome") -> Record:
        """Rebuilds a game's record from the events in its outcome."""
        game = self.new_game()
        for event in outcome.events:
            game.apply(self.ruleset.notation.texts[event])
        return Record(game, [self.entrants[entrant].name for entrant in self.seating(outcome.number)])


@dataclass
class EntrantResult:
    """Holds how one entrant did in one game."""

    winner: bool = False
    score: int = 0
    moves: int = 0
    seconds: float = 0.0


@dataclass
class ArenaOutcome:
    """Holds what a runner reports of one game: its results, or a bot's failure."""

    number: int
    results: list[EntrantResult] = field(default_factory=list)  # by entrant
    truncated: bool = False  # whether it reached the limit on events, and so counts as a draw
    events: list[int] = field(default_factory=list)  # only with `keeps_events`, or after a failure
    measures: Measures = field(default_factory=dict)
    failure: str | None = None  # what the bot to move did wrong
