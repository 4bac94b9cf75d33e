"""Adds up the outcomes of a bots' tournament."""

from dataclasses import dataclass, field
from typing import Any

from reefloch.lab.arena.estimates import Mean
from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament


@dataclass
class Standing:
    """Holds one bot's totals over the games so far."""

    name: str
    wins: Mean = field(default_factory=lambda: Mean(is_share=True))
    score: Mean = field(default_factory=Mean)
    moves: int = 0
    seconds: float = 0.0

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / max(1, self.moves)

    def as_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "win_share": self.wins.value,
            "interval": self.wins.interval,
            "mean_score": self.score.value,
            "seconds_per_move": self.seconds_per_move,
        }


class Standings:
    """Holds every bot's totals, in the order of the entrants. A shared win is split among the winners."""

    def __init__(self, tournament: BotTournament) -> None:
        self.bots = [Standing(entrant.name) for entrant in tournament.entrants]
        self.games = 0
        self.truncated = 0

    def add(self, outcome: ArenaOutcome) -> None:
        self.games += 1
        self.truncated += outcome.truncated
        winners = sum(result.winner for result in outcome.results)
        for bot, result in zip(self.bots, outcome.results, strict=True):
            bot.wins.add(result.winner / winners)
            bot.score.add(result.score)
            bot.moves += result.moves
            bot.seconds += result.seconds
