"""Trains a value network by TD(λ), in games against itself and the rollout policy. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import CHANCE, OVER, SeatSet, has, only
from reefloch.games.snorkeling.ai.beliefs import no_skips, record_skips
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.ai.turns import candidate_turns
from reefloch.games.snorkeling.ai.value.network import Network
from reefloch.games.snorkeling.rules.state import Snorkeling

LAMBDA: Final = 0.5
EPSILON: Final = 0.02  # the chance that the network explores with a random candidate turn
TURNS_CONSIDERED: Final = 20
LONGEST_GAME: Final = 600  # turns; a longer one is lost by all, which discourages stalling
SELF_PLAY_CHANCE: Final = 0.4  # that the network plays a seat other than 0 too
SHEDDER_CHANCE: Final = 0.35  # that a seat of the rollout policy is a shedder
VARIANT_CHANCE: Final = 0.2  # that an option is changed from its default


@final
class Episode:
    """Plays one training game, with random options and opponents, and learns from it."""

    def __init__(self, network: Network, players: i64, rng: Random, rival: Network | None = None) -> None:
        """Given a `rival`, that network plays all the other seats, and does not learn."""
        self._network, self._rng, self._rival = network, rng, rival
        target = rng.randint(1, 14) if rng.random() < VARIANT_CHANCE else 6
        recreational, wrap = rng.random() < VARIANT_CHANCE, rng.random() < VARIANT_CHANCE
        self._state = Snorkeling(players, recreational, target, wrap)
        self._draws_since_skip = no_skips(players)
        # For each seat, the active rows of every state that it will learn from.
        self._trajectories: list[list[vec[i64]]] = [[] for _ in range(players)]
        self._learners: SeatSet = only(0)
        self._shedders: SeatSet = 0
        for seat in range(1, players if rival is None else 1):
            self._learners |= only(seat) * i64(rng.random() < SELF_PLAY_CHANCE)
            self._shedders |= only(seat) * i64(rng.random() < SHEDDER_CHANCE)

    def run(self, rate: float) -> bool:
        """Plays the game, learns at `rate`, and returns whether seat 0, always the network, won."""
        state = self._state
        turns: i64 = 0
        while state.to_move != OVER and turns < LONGEST_GAME:
            if state.to_move == CHANCE:
                state.apply(state.chance_event(self._rng.randrange(state.chance_rolls())))
            else:
                self._take_turn()
                turns += 1
        for seat, trajectory in enumerate(self._trajectories):
            target = float(seat in state.winners())  # the λ-return, built up from the end of the game
            for rows in reversed(trajectory):
                target += (1 - LAMBDA) * (self._network.learn(rows, target, rate) - target)
        return state.winners() == [0]

    def _take_turn(self) -> None:
        state, network = self._state, self._network
        diver, round_before, depths = state.diver, state.round, state.depths[:]
        if has(self._learners, diver):
            turns = candidate_turns(state, TURNS_CONSIDERED)
            exploring = self._rng.random() < EPSILON
            chosen = turns[self._rng.randrange(i64(len(turns)))]
            for move in chosen if exploring else network.best_turn(state, turns, self._draws_since_skip):
                state.apply(move)
        elif self._rival is not None:
            turns = candidate_turns(state, TURNS_CONSIDERED)
            for move in self._rival.best_turn(state, turns, self._draws_since_skip):
                state.apply(move)
        else:
            take_turn(state, has(self._shedders, diver))
        if state.round > round_before:
            self._draws_since_skip = no_skips(state.players)
        else:
            record_skips(self._draws_since_skip, state, diver, depths)
        if state.to_move == OVER:
            return
        for seat in range(state.players):
            if has(self._learners, seat) and (seat == diver or state.round > round_before):
                network.encoder.encode(state, seat, self._draws_since_skip)
                self._trajectories[seat].append(network.encoder.rows[: network.encoder.count])
