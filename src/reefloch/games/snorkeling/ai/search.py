"""Presents the choice of a Snorkeling turn to the search. Compiled."""

from __future__ import annotations

from random import Random as SlowRandom
from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec

from reefloch.core.contract.search import POINT_VALUE, SearchProblem
from reefloch.core.engine.state import CHANCE, OVER, SeatSet, State, has, kind_of, only, pack
from reefloch.games.snorkeling.ai.beliefs import Beliefs, record_skips
from reefloch.games.snorkeling.ai.determinization import Determinizer
from reefloch.games.snorkeling.ai.policies import NetworkPolicy, Policy
from reefloch.games.snorkeling.ai.turns import Turn, candidate_turns
from reefloch.games.snorkeling.ai.value.weights import network_for
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact, SnorkelingPosition
from reefloch.games.snorkeling.rules.events import END, PLACE
from reefloch.games.snorkeling.rules.state import Snorkeling

TURNS_RANKED: Final = 100  # by the value network
TURNS_SEARCHED: Final = 6
LAPS: Final = 2  # times round the table in a rollout
PRIOR_WEIGHT: Final = 0.1  # of the network's value for a turn, where a rollout's outcome weighs 1
# Two careful divers can wait for each other for ever, so in an overlong game a push earns a growing bonus.
TURNS_BEFORE_BONUS: Final = 25  # for each point of the target
PUSH_BONUS: Final = 0.0005  # added to the chance of winning, for each push and each turn beyond those


@final
class TurnSearch(SearchProblem):
    """Holds the candidate turns for one seat, and determinizes, rolls out and evaluates them.

    An expert's plans are the network's best few turns and the pass. Otherwise the network's best turn is the
    only plan.
    """

    def __init__(
        self,
        position: SnorkelingPosition,
        facts: list[SnorkelingFact],
        is_expert: bool,
        policy: Policy,
        turns_searched: int,
        laps: int,
        prior_weight: float,
    ) -> None:
        seat = position["seat"]
        assert seat is not None
        super().__init__(seat)
        beliefs = Beliefs(position["players"], seat, facts)
        self._beliefs = beliefs
        self._determinizer = Determinizer(position, beliefs, is_expert)
        self._policy = policy
        self._network = policy.network
        self._shedder_chances = vec[float]([beliefs.shedder_chance(each) for each in range(beliefs.players)])
        self._laps = laps
        # These belong to the latest determinization and its latest rollout.
        self._shedders: SeatSet = 0
        self._draws_since_skip = beliefs.draws_since_skip
        self._lap_values: list[float] = []  # after each lap but the last
        for rank, (turn, value, bonus) in enumerate(self._ranked_turns(POINT_VALUE if is_expert else 0.0)):
            if rank == 0 or (is_expert and (rank < turns_searched or turn == [pack(END)])):
                self.plans.append(turn)
                self.priors.append(prior_weight * value + bonus)
                self.estimates.append(value)

    def _ranked_turns(self, point_value: float) -> list[tuple[Turn, float, float]]:
        """Returns the candidate turns with their values and bonuses for pushing, best first."""
        # Any determinization will do, as the network sees nothing that differs between them.
        state = self._determinizer.sample(Random(0))
        overdue = max(0, self._beliefs.turns - TURNS_BEFORE_BONUS * int(state.target))
        ranked: list[tuple[float, int, Turn, float, float]] = []
        # Among equals the shortest comes first, which keeps the coach's advice simple.
        for turn in sorted(candidate_turns(state, TURNS_RANKED), key=len):
            value = self._network.value_after(state, turn, self._draws_since_skip)
            pushes = sum([kind_of(move) == PLACE for move in turn])
            bonus = PUSH_BONUS * overdue * pushes
            ranked.append((-value - bonus - point_value * pushes, len(ranked), turn, value, bonus))
        return [(turn, value, bonus) for _, _, turn, value, bonus in sorted(ranked)]

    def determinize(self, rng: Random) -> State:
        """Samples each rival's style, and then the hidden cards."""
        self._shedders = 0
        for seat in range(len(self._shedder_chances)):
            if seat != self.seat and rng.random() < self._shedder_chances[seat]:
                self._shedders |= only(seat)
        return self._determinizer.sample(rng)

    def roll_out(self, world: State, rng: Random) -> None:
        """Plays a few laps of the table, or to the end of the round."""
        state = cast(Snorkeling, world)
        self._draws_since_skip = self._beliefs.draws_since_skip[:]
        self._lap_values.clear()
        laps = self._laps
        while laps and state.to_move != OVER and state.round == self._determinizer.visible.round:
            if state.to_move == CHANCE:
                state.apply(state.chance_event(rng.randrange(state.chance_rolls())))
            elif state.diver == self.seat:
                self._policy.take_own_turn(state, self._draws_since_skip)
                laps -= 1
                if laps:
                    self._lap_values.append(self.evaluate(state))
            else:
                diver, depths = state.diver, state.depths[:]
                self._policy.take_rivals_turn(state, self._draws_since_skip, has(self._shedders, diver))
                record_skips(self._draws_since_skip, state, diver, depths)

    def outcome(self, world: State) -> float:
        """Returns the mean value over the laps: early ones have less variance, and late ones less bias."""
        laps_left = self._laps - len(self._lap_values)
        return (sum(self._lap_values) + laps_left * self.evaluate(world)) / self._laps

    def points(self, world: State) -> float:
        """Returns the seat's lead over the average rival, as a step of theirs counts like one of its own."""
        state = cast(Snorkeling, world)
        lead = 0.0
        for seat in range(state.players):
            total = float(state.scores[seat] if state.to_move == OVER else state.total(seat))
            lead += total if seat == self.seat else -total / float(state.players - 1)
        return lead

    def evaluate(self, world: State) -> float:
        return self._network.value(cast(Snorkeling, world), self.seat, self._draws_since_skip)


def search_problem(
    position: SnorkelingPosition,
    events: list[str],
    facts: list[SnorkelingFact],
    is_expert: bool,
    rng: SlowRandom,
) -> SearchProblem:
    policy = NetworkPolicy(network_for(position["players"]))
    return TurnSearch(position, facts, is_expert, policy, TURNS_SEARCHED, LAPS, PRIOR_WEIGHT)
