"""A Snorkeling turn as the search sees it. Compiled."""

from __future__ import annotations

from random import Random as SlowRandom
from typing import Any, Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import SearchProblem
from reefloch.core.engine.state import CHANCE, OVER, State, has, kind_of, only, pack
from reefloch.games.snorkeling.ai.beliefs import Beliefs
from reefloch.games.snorkeling.ai.determinization import Worlds
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.ai.turns import candidate_turns
from reefloch.games.snorkeling.ai.value.features import remember_turn
from reefloch.games.snorkeling.ai.value.weights import network_for
from reefloch.games.snorkeling.rules.events import END, PLACE
from reefloch.games.snorkeling.rules.material import distinct
from reefloch.games.snorkeling.rules.state import Snorkeling

TURNS_WEIGHED: Final = 100  # by the network
TURNS_SEARCHED: Final = 4
LAPS: Final = 3  # times round the table in a rollout; with few divers, the network does better sooner
FIRST_IMPRESSION: Final = 0.4  # the network's weight, where the rollouts' is 1
# Two careful divers can wait for each other for ever, so late in a game a push is worth ever more.
PATIENT_TURNS: Final = 25  # for each point of the target
IMPATIENCE: Final = 0.0005  # chance of winning, for each push and each turn beyond those


@final
class Turn(SearchProblem):
    """A searches bot searches the network's favourite turns and the pass. Any other trusts the network."""

    def __init__(self, position: dict[str, Any], facts: list[dict[str, Any]], searches: bool) -> None:
        super().__init__(position["seat"])
        beliefs = Beliefs(position["players"], position["seat"], facts)
        self._worlds = Worlds(position, beliefs, searches)
        self._network = network_for(beliefs.players)
        self._memory = self._worlds.memory
        self._lavishness = vec[float]([beliefs.lavishness(seat) for seat in range(beliefs.players)])
        self._lavish: i64 = 0  # the set of seats that are so in this world
        self._laps = min(i64(LAPS), beliefs.players - 1)
        self._on_the_way: list[float] = []  # the last rollout's values after each lap but its last
        overdue = max(0, beliefs.turns - PATIENT_TURNS * position["options"]["target"])
        # Any world will do, as the network is told nothing that differs between them.
        world = self._worlds.determinize(Random(0))
        ranked: list[tuple[float, int, list[int], float]] = []
        # Among equals the shortest comes first, which keeps the coach's advice simple.
        for turn in sorted(candidate_turns(world, TURNS_WEIGHED), key=len):
            value = self._network.value_after(world, turn, self._memory)
            urge = IMPATIENCE * overdue * sum([kind_of(move) == PLACE for move in turn])
            ranked.append((-value - urge, len(ranked), turn, FIRST_IMPRESSION * value + urge))
        for place, (_, _, turn, leaning) in enumerate(sorted(ranked)):
            if place == 0 or (searches and (place < TURNS_SEARCHED or turn == [int(pack(END))])):
                self.plans.append(turn)
                self.priors.append(leaning)

    def determinize(self, rng: Random) -> State:
        self._lavish = 0
        for seat in range(len(self._lavishness)):
            if seat != self.seat and rng.random() < self._lavishness[seat]:
                self._lavish |= only(seat)
        return self._worlds.determinize(rng)

    def roll_out(self, world: State, rng: Random) -> None:
        """Round the table by script, and through the seat's own next turn by the network."""
        reef = cast(Snorkeling, world)
        self._memory = self._worlds.memory[:]
        self._on_the_way.clear()
        laps = self._laps
        while laps and reef.to_move != OVER and reef.round == self._worlds.known.round:
            if reef.to_move == CHANCE:
                reef.apply(reef.chance_event(rng.randrange(reef.chance_rolls())))
            elif reef.diver == self.seat:
                self._take_own_turn(reef)
                laps -= 1
                if laps:
                    self._on_the_way.append(self.evaluate(reef))
            else:
                diver, depths = reef.diver, reef.depths[:]
                take_turn(reef, has(self._lavish, diver))
                remember_turn(self._memory, reef, diver, depths)

    def _take_own_turn(self, reef: Snorkeling) -> None:
        """The network picks among three quick turns: a pass, a thrifty one and a lavish one."""
        if not distinct(reef.hands[self.seat]) & reef.playable():
            reef.apply(pack(END))
            return
        passed, thrifty, lavish = reef.copy(), reef.copy(), reef.copy()
        passed.apply(pack(END))
        take_turn(thrifty, False)
        take_turn(lavish, True)
        best, best_value = passed, self.evaluate(passed)
        last = passed
        for option in (thrifty, lavish):
            if option.hands[self.seat] != last.hands[self.seat] or option.round != last.round:
                value = self.evaluate(option)
                if value > best_value:
                    best, best_value = option, value
            last = option
        if best is passed:
            reef.apply(pack(END))
        else:
            take_turn(reef, best is lavish)

    def outcome(self, world: State) -> float:
        """The mean over the laps: early ones have less luck in them, and late ones less guesswork."""
        laps_left = int(self._laps) - len(self._on_the_way)
        return (sum(self._on_the_way) + laps_left * self.evaluate(world)) / int(self._laps)

    def evaluate(self, world: State) -> float:
        return self._network.value(cast(Snorkeling, world), self.seat, self._memory)


def decide(
    position: dict[str, Any], events: list[str], facts: list[dict[str, Any]], searches: bool, rng: SlowRandom
) -> SearchProblem:
    return Turn(position, facts, searches)
