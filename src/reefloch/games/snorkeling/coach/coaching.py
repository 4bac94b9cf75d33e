"""What the coach asks of Snorkeling, such as who is likely to win."""

from random import Random

from reefloch.core.contract.coaching import Coaching
from reefloch.core.contract.search import SearchProblem
from reefloch.games.snorkeling.ai.beliefs import no_skips
from reefloch.games.snorkeling.ai.policies import ScriptedPolicy
from reefloch.games.snorkeling.ai.search import TurnSearch
from reefloch.games.snorkeling.ai.value.weights import network_for
from reefloch.games.snorkeling.coach import puzzles
from reefloch.games.snorkeling.coach.reasons import reason
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact, SnorkelingPosition
from reefloch.games.snorkeling.rules.state import Snorkeling

# The networks trained partly against weaker players, so they underrate a lead among equals. These exponents,
# by the number of divers, correct that. They are fitted to games among medium bots and among hard ones.
SHARPNESS = {2: 1.25, 3: 1.7, 4: 1.9, 5: 1.95, 6: 2.1}
UPSET = 0.04  # the share of games that go to anyone, whatever the position

TURNS_SEARCHED = 4
MOST_LAPS = 3  # with few divers, shorter rollouts play better
PRIOR_WEIGHT = 0.4  # higher than the bots', as scripted rollouts say less


def quick_search(
    position: SnorkelingPosition, events: list[str], facts: list[SnorkelingFact], is_expert: bool, rng: Random
) -> SearchProblem:
    """Sets up a search with scripted rollouts, so that a review can search every turn within seconds."""
    players = position["players"]
    policy, laps = ScriptedPolicy(network_for(players)), min(MOST_LAPS, players - 1)
    return TurnSearch(position, facts, is_expert, policy, TURNS_SEARCHED, laps, PRIOR_WEIGHT)


def chances(state: Snorkeling) -> list[float]:
    """Returns each seat's chance of winning among equal players."""
    network, draws_since_skip = network_for(state.players), no_skips(state.players)
    sharpness = SHARPNESS[state.players]
    values = [network.value(state, seat, draws_since_skip) ** sharpness for seat in range(state.players)]
    return [(1 - UPSET) * value / sum(values) + UPSET / len(values) for value in values]


def show_secrets(
    state: Snorkeling, public: SnorkelingPosition, seats: list[SnorkelingPosition]
) -> SnorkelingPosition:
    """Returns a spectator's position with every diver's hand added."""
    divers = [diver.copy() for diver in public["divers"]]
    for diver, own in zip(divers, seats, strict=True):
        diver["hand"] = own["hand"] or []
    return {**public, "divers": divers}


COACHING: Coaching[Snorkeling, SnorkelingPosition] = Coaching(
    idle_move="end",
    round_of=lambda state: state.round,
    mid_turn=lambda state: state.has_played,
    chances=chances,
    reason=reason,
    show_secrets=show_secrets,
    search=quick_search,
    themes=puzzles.THEMES,
)
