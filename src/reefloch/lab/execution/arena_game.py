"""Plays one game of a tournament, inside a runner's process."""

import random
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

from reefloch.core.errors import IllegalMove
from reefloch.core.seeds import generator
from reefloch.core.text import quoted
from reefloch.core.view import View
from reefloch.lab.arena.entrants import UserBot
from reefloch.lab.arena.measures import measure
from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament, EntrantResult
from reefloch.lab.execution.imports import IMPORTER
from reefloch.lab.execution.loading import BotFactory, describe
from reefloch.lab.execution.progress_file import ProgressFile


class _BotFailure(Exception):
    """Ends a game in which a bot raised or chose an illegal move. The message says what it did."""


class ArenaGame:
    """Plays one numbered game of a tournament, with new bots, and times their moves."""

    def __init__(
        self, tournament: BotTournament, number: int, factories: list[BotFactory], progress: ProgressFile
    ) -> None:
        self._tournament = tournament
        self._number = number
        self._factories = factories
        self._progress = progress
        self._game = tournament.new_game()
        self._chance = tournament.chance(number)
        # The label is part of the seed, so rewording it would change the results of seeded studies.
        self._override_rng = generator(f"meddling in game {number}", tournament.seed)
        self._seating = tournament.seating(number)
        self._bots: dict[int, Any] = {}
        self._results = [EntrantResult() for _ in factories]

    def outcome(self) -> ArenaOutcome:
        """Plays until the game ends, a bot fails or the limit on events is reached."""
        tournament, game = self._tournament, self._game
        most_events = tournament.ruleset.most_events(game.options)
        if any(isinstance(entrant, UserBot) for entrant in tournament.entrants):
            self._progress.begin(self._number)
            _seed_shared_generators(tournament.bot_seed(self._number, -1))
        game.play_chance(self._chance)
        try:
            while (seat := game.to_move) is not None and len(game.history.events) < most_events:
                self._move(seat)
        except _BotFailure as failure:
            return ArenaOutcome(self._number, events=game.history.events, failure=str(failure))
        truncated, winners = game.to_move is not None, game.state.winners()
        for seat, entrant in enumerate(self._seating):
            self._results[entrant].winner = truncated or seat in winners
            self._results[entrant].score = game.state.scores[seat]
        events = game.history.events if tournament.keeps_events else []
        measures = measure(game, self._seating.index(0)) if tournament.is_study and not truncated else {}
        return ArenaOutcome(self._number, self._results, truncated, events, measures)

    def _move(self, seat: int) -> None:
        view, override = self._game.view(seat), self._tournament.move_override
        forced = override(view.as_dict(), view.legal_moves, self._override_rng) if override else None
        move = forced or self._ask(self._seating[seat], view)
        try:
            self._game.apply(move, self._chance)
        except IllegalMove as error:
            raise _BotFailure(f"chose the illegal move {quoted(move)}: {error}") from None

    def _ask(self, index: int, view: View) -> object:
        """Returns an entrant's move. A user's bot is called with its own modules, and watched for failure."""
        entrant = self._tournament.entrants[index]
        if not isinstance(entrant, UserBot):
            return self._choose(index, view)
        IMPORTER.enter(Path(entrant.folder))
        try:
            with self._progress.calling_user_code(self._game.history.events):
                return self._choose(index, view)
        except BaseException as error:  # includes SystemExit
            raise _BotFailure(f"raised {describe(error, entrant)}") from None

    def _choose(self, index: int, view: View) -> object:
        if index not in self._bots:  # made at its first move, so that a failing constructor has a record
            self._bots[index] = self._factories[index](seed=self._tournament.bot_seed(self._number, index))
        result, start = self._results[index], perf_counter()
        move = self._bots[index].choose(view)
        result.seconds += perf_counter() - start
        result.moves += 1
        return move


def _seed_shared_generators(seed: int) -> None:
    """Seeds the global generators, so that a bot which calls `random.choice` repeats in any process."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
