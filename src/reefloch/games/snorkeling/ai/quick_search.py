"""The coach's search, whose rollouts follow scripts. Compiled.

They cost a fraction of the bots' rollouts, which lets a review search every turn of a game within seconds.
"""

from __future__ import annotations

from random import Random
from typing import Final, final

from reefloch.core.contract.search import SearchProblem
from reefloch.core.engine.state import pack
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.ai.search import TurnSearch
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact, SnorkelingPosition
from reefloch.games.snorkeling.rules.events import END
from reefloch.games.snorkeling.rules.material import distinct
from reefloch.games.snorkeling.rules.state import Snorkeling

TURNS_SEARCHED: Final = 4
MOST_LAPS: Final = 3  # with few divers, shorter rollouts play better
PRIOR_WEIGHT: Final = 0.4  # higher than the bots', as these rollouts say less


@final
class QuickSearch(TurnSearch):
    """Searches as its base class does, but asks the network only to choose between scripted turns."""

    def _take_own_turn(self, state: Snorkeling) -> None:
        """Makes the turn that the network values most, out of a pass, a saver's turn and a shedder's."""
        if not distinct(state.hands[self.seat]) & state.playable():
            state.apply(pack(END))
            return
        passed, saved, shed = state.copy(), state.copy(), state.copy()
        passed.apply(pack(END))
        take_turn(saved, shedder=False)
        take_turn(shed, shedder=True)
        best, best_value = passed, self.evaluate(passed)
        previous = passed
        for option in (saved, shed):
            # The same turn is not evaluated twice.
            if option.hands[self.seat] != previous.hands[self.seat] or option.round != previous.round:
                value = self.evaluate(option)
                if value > best_value:
                    best, best_value = option, value
            previous = option
        if best is passed:
            state.apply(pack(END))
        else:
            take_turn(state, shedder=best is shed)

    def _take_rivals_turn(self, state: Snorkeling, sheds: bool) -> None:
        take_turn(state, sheds)


def quick_search(
    position: SnorkelingPosition, events: list[str], facts: list[SnorkelingFact], searches: bool, rng: Random
) -> SearchProblem:
    laps = min(MOST_LAPS, position["players"] - 1)
    return QuickSearch(position, facts, searches, TURNS_SEARCHED, laps, PRIOR_WEIGHT)
