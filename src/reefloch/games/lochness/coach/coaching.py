"""What the coach asks of Loch Ness: where Nessie may surface, and who is likely to win."""

import math

from librt.random import Random

from reefloch.core.contract.coaching import Coaching, Forecast
from reefloch.core.engine.state import CHANCE, OVER
from reefloch.games.lochness.ai.beliefs import Beliefs
from reefloch.games.lochness.ai.expected_points import ExpectedPoints
from reefloch.games.lochness.ai.opponent_model import UNKNOWN, CardTriple
from reefloch.games.lochness.ai.rollout import default_move, projected_score, rounds_left
from reefloch.games.lochness.coach.reasons import reason
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules import phases
from reefloch.games.lochness.rules.material import ISLANDS
from reefloch.games.lochness.rules.state import LochNess

# The exponent that tempers a forecast, and what proven honesty adds to it. Fitted to games of mixed levels.
BASE_EXPONENT, HONESTY_EXPONENT = 0.7, 2.0
ROLLOUTS = 24
TEMPERATURE = (
    5.6  # in points, of the soft-max over scores with one round left; fitted to games of medium bots
)


def forecast(position: LochNessPosition, known_events: list[str]) -> Forecast | None:
    """Returns each island's chance before the Bagpipes, with the others' cards inferred from their moves."""
    if position["turned_up"]:
        return None
    islands = dict.fromkeys(range(1, ISLANDS + 1), 0.0)
    for values, weight in _tempered_odds(position, known_events).items():
        cards = [
            card | {"value": None if value == UNKNOWN else value}
            for value, card in zip(values, position["cards"], strict=True)
        ]
        for island, chance in surfacing_odds(position | {"cards": cards}).items():
            islands[island] += weight * chance
    return {island: weight / sum(islands.values()) for island, weight in islands.items()}


def _tempered_odds(position: LochNessPosition, known_events: list[str]) -> dict[CardTriple, float]:
    """Returns the bots' odds for the cards, calibrated by raising them to a power.

    As they come, the odds are too sure of most players, and too unsure of those who have proved honest.
    """
    beliefs = Beliefs(position, known_events, model_opponents=True)
    opponents = [card["seat"] for card in position["cards"] if card["laid"] and card["value"] is None]
    honesty = min((beliefs.models[seat].readability(first_move=True) for seat in opponents), default=0.0)
    exponent = BASE_EXPONENT + HONESTY_EXPONENT * honesty**8
    return {cards: weight**exponent for cards, weight in beliefs.card_odds().items()}


def chances(state: LochNess) -> list[float]:
    """Returns each seat's chance of winning, as the mean over a few rollouts of the round."""
    rng, expected = Random(state.round), ExpectedPoints()
    outcomes = [_win_shares(_finish_round(state.copy(), expected, rng)) for _ in range(ROLLOUTS)]
    return [sum(shares) / ROLLOUTS for shares in zip(*outcomes, strict=True)]


def _finish_round(state: LochNess, expected: ExpectedPoints, rng: Random) -> LochNess:
    """Plays to the end of the round, with each seat going only by the cards that it has seen."""
    this_round = state.round
    while state.to_move != OVER and state.round == this_round:
        if state.to_move == CHANCE:
            state.apply(state.chance_event(rng.randrange(state.chance_rolls())))
        elif phases.positions_a_camera(state.phase):
            expected.assume_known_to(state, state.to_move)
            expected.update(state, state.to_move)
            state.apply(expected.best_move(state))
        else:
            state.apply(default_move(state, rng))
    return state


def _win_shares(state: LochNess) -> list[float]:
    """Returns each seat's share of the win or, between rounds, of a soft-max over projected scores."""
    seats = range(state.players)
    if state.to_move == OVER:
        weights = [float(seat in state.winners()) for seat in seats]
    else:
        temperature = TEMPERATURE * math.sqrt(rounds_left(state))
        weights = [math.exp(projected_score(state, seat) / temperature) for seat in seats]
    return [weight / sum(weights) for weight in weights]


def show_secrets(public: LochNessPosition, seats: list[LochNessPosition]) -> LochNessPosition:
    """Returns a spectator's position, with each secret taken from the position of a seat that knows it."""
    return public | {
        "cards": [seats[card["seat"]]["cards"][slot] for slot, card in enumerate(public["cards"])],
        "reporters": [own["reporters"][seat] for seat, own in enumerate(seats)],
        "reachable": [
            island for island in public["reachable"] if all(island in own["reachable"] for own in seats)
        ],
    }


COACHING = Coaching(
    forecast=forecast,
    reason=reason,
    mid_turn=lambda position: False,  # every turn is a single move
    chances=chances,
    show_secrets=show_secrets,
)
