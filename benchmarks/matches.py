"""One bot against a table of another kind, with seats rotated."""

import math
import random
from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from reefloch import View, make_bot, new_game
from reefloch.games.lochness.scripts import medium

SECONDS = 0.02  # for a move


class Bluffer:
    """Loch Ness's medium, but it lays random cards, and moves its first camera as if it had laid others."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> str:
        position, rng = view.as_dict(), self._rng
        if position["phase"] == "card":
            return rng.choice(view.legal_moves)
        placed = any(camera["seat"] == view.seat for camera in position["cameras"])
        if position["phase"] == "move" or (position["phase"] == "place" and not placed):
            own = [card for card in position["cards"] if card["seat"] == view.seat]
            for card in own:
                others = [value for value in card["from"] if value not in [each["value"] for each in own]]
                card["value"] = rng.choice(others or [card["value"]])
        return medium(position, view.legal_moves, rng)


@dataclass(frozen=True)
class Match:
    game: str
    players: int
    level: str
    against: str
    options: dict[str, Any] = field(default_factory=dict)
    playouts: int | None = None  # instead of SECONDS

    def bot(self, level: str, seed: int) -> Any:
        if level == "bluffer":
            return Bluffer(seed)
        return make_bot(level, seed=seed, seconds=None if self.playouts else SECONDS, playouts=self.playouts)

    def play(self, seed: int) -> "Tally":
        game, seat = new_game(self.game, self.players, seed=seed, **self.options), seed % self.players
        levels = [self.level if other == seat else self.against for other in range(self.players)]
        bots = [self.bot(level, seed * self.players + other) for other, level in enumerate(levels)]
        tally = Tally(games=1)
        while (mover := game.to_move) is not None:
            view = game.view(mover)
            move = bots[mover].choose(view)
            tally.longest += move == "end"
            if mover == seat:
                tally.offered.update(
                    {_kind(legal) for legal in view.legal_moves if len(view.legal_moves) > 1}
                )
                tally.taken[_kind(move)] += len(view.legal_moves) > 1
            game.apply(move)
        tally.wins = (seat in game.winners) / len(game.winners)
        return tally

    def run(self, pool: Executor, games: int, first_seed: int = 0) -> "Tally":
        return sum(pool.map(self.play, range(first_seed, first_seed + games), chunksize=4), Tally())


def _kind(move: str) -> str:
    verb, *rest = move.split()
    if verb == "action" or rest in (["deck"], ["0"], ["7"]):
        return move
    return f"{verb} back" if "back" in rest else verb


@dataclass
class Tally:
    games: int = 0
    wins: float = 0.0
    longest: int = 0  # Snorkeling turns in one game
    offered: Counter[str] = field(default_factory=Counter)  # by kind of move, where there was a choice
    taken: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        games, wins, longest = (
            self.games + other.games,
            self.wins + other.wins,
            max(self.longest, other.longest),
        )
        return Tally(games, wins, longest, self.offered + other.offered, self.taken + other.taken)

    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        share, pull = self.wins / self.games, 1.96**2 / self.games
        spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
        return (share + pull / 2 - spread) / (1 + pull), (share + pull / 2 + spread) / (1 + pull)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%}), {self.games} games"
