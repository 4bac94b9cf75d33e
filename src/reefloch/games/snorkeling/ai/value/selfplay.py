"""Teaches a value network by TD(λ), in games against itself and the rollouts' scripts. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import CHANCE, OVER, has, only
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.ai.turns import candidate_turns
from reefloch.games.snorkeling.ai.value.features import fresh_memory, remember_turn
from reefloch.games.snorkeling.ai.value.network import Network
from reefloch.games.snorkeling.rules.state import Snorkeling

LAMBDA: Final = 0.5
EXPLORES: Final = 0.02
TURNS_CONSIDERED: Final = 20
LONGEST_GAME: Final = 600  # turns; a longer one is lost by all, which teaches against stalling
SELF_PLAY: Final = 0.4  # the chance that another seat is the network too
LAVISH: Final = 0.35  # the chance that a script is
VARIANTS: Final = 0.2  # the chance of each


@final
class Lesson:
    """One game."""

    def __init__(self, network: Network, players: i64, rng: Random) -> None:
        self._network, self._rng = network, rng
        target = rng.randint(1, 14) if rng.random() < VARIANTS else 6
        self._state = Snorkeling(players, rng.random() < VARIANTS, target, rng.random() < VARIANTS)
        self._memory = fresh_memory(players)
        self._seen: list[list[vec[i64]]] = [[] for _ in range(players)]
        self._learners = only(0)
        self._lavish: i64 = 0
        for seat in range(1, players):
            self._learners |= only(seat) * i64(rng.random() < SELF_PLAY)
            self._lavish |= only(seat) * i64(rng.random() < LAVISH)

    def run(self, rate: float) -> bool:
        """Returns whether seat 0, always the network, won."""
        state = self._state
        turns: i64 = 0
        while state.to_move != OVER and turns < LONGEST_GAME:
            if state.to_move == CHANCE:
                state.apply(state.chance_event(self._rng.randrange(state.chance_rolls())))
            else:
                self._take_turn()
                turns += 1
        for seat, positions in enumerate(self._seen):
            target = float(seat in state.winners())
            for rows in reversed(positions):
                target += (1 - LAMBDA) * (self._network.learn(rows, target, rate) - target)
        return state.winners() == [0]

    def _take_turn(self) -> None:
        state, network = self._state, self._network
        diver, round_before, depths = state.diver, state.round, state.depths[:]
        if has(self._learners, diver):
            turns = candidate_turns(state, TURNS_CONSIDERED)
            exploring = self._rng.random() < EXPLORES
            chosen = turns[self._rng.randrange(i64(len(turns)))]
            for move in chosen if exploring else network.best_turn(state, turns, self._memory):
                state.apply(move)
        else:
            take_turn(state, has(self._lavish, diver))
        if state.round > round_before:
            self._memory = fresh_memory(state.players)
        else:
            remember_turn(self._memory, state, diver, depths)
        for seat in range(state.players):
            if (
                has(self._learners, seat)
                and state.to_move != OVER
                and (seat == diver or state.round > round_before)
            ):
                network.features.describe(state, seat, self._memory)
                self._seen[seat].append(network.features.rows[: network.features.count])
