"""Plays matches in the arena, for the benchmarks of the bots."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from reefloch.bots import SEARCHING
from reefloch.games import RULESETS
from reefloch.lab.arena.entrants import read_entrant
from reefloch.lab.arena.standings import Standings
from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament
from reefloch.lab.execution.executors import Executor


@dataclass(frozen=True)
class Match:
    """Sets one bot against opponents that are all of one kind."""

    game: str
    players: int
    bot: str
    against: str
    options: dict[str, Any] = field(default_factory=dict)
    budget: str = "20ms"  # for the levels that search

    @property
    def tournament(self) -> BotTournament:
        bots = [self.bot] + [self.against] * (self.players - 1)
        entrants = (read_entrant(f"{bot}:{self.budget}" if bot in SEARCHING else bot) for bot in bots)
        return BotTournament(RULESETS[self.game], self.options, tuple(entrants), seed=1, keeps_events=True)

    def outcomes(self, executor: Executor, numbers: range) -> Iterator[ArenaOutcome]:
        for outcome in executor.outcomes(self.tournament, numbers):
            if outcome.failure:
                raise RuntimeError(outcome.failure)
            yield outcome

    def run(self, executor: Executor, games: int, earlier: Standings | None = None) -> Standings:
        """Plays a new match, or continues an `earlier` one, until it has `games` games in all."""
        standings = earlier or Standings(self.tournament)
        for outcome in self.outcomes(executor, range(standings.games, games)):
            standings.add(outcome)
        return standings


def win_share(standings: Standings) -> str:
    return f"{standings.bots[0].wins}, {standings.games} games"
