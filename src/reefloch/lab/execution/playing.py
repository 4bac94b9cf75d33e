"""Plays one game of a tournament."""

import random
import sys
from time import perf_counter
from typing import Any

from reefloch.core.errors import IllegalMove
from reefloch.core.seeds import generator
from reefloch.core.text import quoted
from reefloch.core.view import View
from reefloch.lab.arena.entrants import OwnBot
from reefloch.lab.arena.measures import measure
from reefloch.lab.arena.tournament import Outcome, PlayerResult, Tournament
from reefloch.lab.execution.imports import IMPORTS
from reefloch.lab.execution.loading import Maker, describe
from reefloch.lab.execution.progress_file import ProgressFile


class _Failure(Exception):
    pass


class Playing:
    def __init__(self, tournament: Tournament, number: int, makers: list[Maker], slate: ProgressFile) -> None:
        self._tournament = tournament
        self._number = number
        self._makers = makers
        self._slate = slate
        self._game = tournament.new_game()
        self._chance = tournament.chance(number)
        self._meddling = generator(f"meddling in game {number}", tournament.seed)
        self._seating = tournament.seating(number)
        self._bots: dict[int, Any] = {}
        self._showings = [PlayerResult() for _ in makers]

    def outcome(self) -> Outcome:
        tournament, game = self._tournament, self._game
        most_events = tournament.ruleset.research.most_events(game.options)
        if any(isinstance(entrant, OwnBot) for entrant in tournament.entrants):
            self._slate.begin(self._number)
            _seed_shared_generators(tournament.bot_seed(self._number, -1))
        game.play_chance(self._chance)
        try:
            while (seat := game.to_move) is not None and len(game.history.events) < most_events:
                self._move(seat)
        except _Failure as failure:
            return Outcome(self._number, events=game.history.events, failure=str(failure))
        truncated, winners = game.to_move is not None, game.state.winners()
        for seat, entrant in enumerate(self._seating):
            self._showings[entrant].winner = truncated or seat in winners
            self._showings[entrant].score = game.state.scores[seat]
        events = game.history.events if tournament.keeps_events else []
        measures = measure(game, self._seating.index(0)) if tournament.is_study and not truncated else {}
        return Outcome(self._number, self._showings, truncated, events, measures)

    def _move(self, seat: int) -> None:
        view, meddler = self._game.view(seat), self._tournament.meddler
        forced = meddler(view.as_dict(), view.legal_moves, self._meddling) if meddler else None
        move = forced or self._ask(self._seating[seat], view)
        try:
            self._game.apply(move, self._chance)
        except IllegalMove as error:
            raise _Failure(f"chose the illegal move {quoted(move)}: {error}") from None

    def _ask(self, index: int, view: View) -> object:
        entrant = self._tournament.entrants[index]
        if not isinstance(entrant, OwnBot):
            return self._choose(index, view)
        IMPORTS.enter(entrant.folder)
        try:
            with self._slate.watched(self._game.history.events):
                return self._choose(index, view)
        except BaseException as error:  # sys.exit too
            raise _Failure(f"raised {describe(error, entrant)}") from None

    def _choose(self, index: int, view: View) -> object:
        if index not in self._bots:  # made only now, so that a fault in the making has a position to show
            self._bots[index] = self._makers[index](seed=self._tournament.bot_seed(self._number, index))
        showing, start = self._showings[index], perf_counter()
        move = self._bots[index].choose(view)
        showing.seconds += perf_counter() - start
        showing.moves += 1
        return move


def _seed_shared_generators(seed: int) -> None:
    """So that a bot which calls `random.choice` plays the same in any process."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
