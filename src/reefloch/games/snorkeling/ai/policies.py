"""The rollout policies, which choose every diver's turns while the search plays a world out. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import pack
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.ai.turns import candidate_turns
from reefloch.games.snorkeling.ai.value.network import Network
from reefloch.games.snorkeling.rules.events import END
from reefloch.games.snorkeling.rules.material import distinct
from reefloch.games.snorkeling.rules.state import Snorkeling

TURNS_IN_ROLLOUT: Final = 20  # ranked for each turn of a rollout; fewer play clearly worse


class Policy:
    """Makes whole turns in a rollout, with a value network to judge them."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def take_own_turn(self, state: Snorkeling, draws_since_skip: vec[i64]) -> None:
        """Makes a turn for the seat that searches."""
        raise NotImplementedError

    def take_rivals_turn(self, state: Snorkeling, draws_since_skip: vec[i64], sheds: bool) -> None:
        """Makes a turn for a rival, who `sheds` cards as beginners do, or else saves them."""
        raise NotImplementedError


@final
class NetworkPolicy(Policy):
    """Makes the turn that the network values most, which it judges from the diver's own cards alone."""

    def take_own_turn(self, state: Snorkeling, draws_since_skip: vec[i64]) -> None:
        if not distinct(state.hands[state.diver]) & state.playable():
            state.apply(pack(END))
            return
        turns = candidate_turns(state, TURNS_IN_ROLLOUT)
        for move in self.network.best_turn(state, turns, draws_since_skip):
            state.apply(move)

    def take_rivals_turn(self, state: Snorkeling, draws_since_skip: vec[i64], sheds: bool) -> None:
        if sheds:  # the network never plays that way
            take_turn(state, shedder=True)
        else:
            self.take_own_turn(state, draws_since_skip)


@final
class ScriptedPolicy(Policy):
    """Follows scripts, at a fraction of the cost, and asks the network only to choose between them."""

    def take_own_turn(self, state: Snorkeling, draws_since_skip: vec[i64]) -> None:
        """Makes the turn that the network values most, out of a pass, a saver's turn and a shedder's."""
        seat = state.diver
        if not distinct(state.hands[seat]) & state.playable():
            state.apply(pack(END))
            return
        passed, saved, shed = state.copy(), state.copy(), state.copy()
        passed.apply(pack(END))
        take_turn(saved, shedder=False)
        take_turn(shed, shedder=True)
        best, best_value = passed, self.network.value(passed, seat, draws_since_skip)
        previous = passed
        for option in (saved, shed):
            # The same turn is not evaluated twice.
            if option.hands[seat] != previous.hands[seat] or option.round != previous.round:
                value = self.network.value(option, seat, draws_since_skip)
                if value > best_value:
                    best, best_value = option, value
            previous = option
        if best is passed:
            state.apply(pack(END))
        else:
            take_turn(state, shedder=best is shed)

    def take_rivals_turn(self, state: Snorkeling, draws_since_skip: vec[i64], sheds: bool) -> None:
        take_turn(state, sheds)
