"""Loch Ness for the coach: where Nessie may surface, and who is likely to win."""

import math

from librt.random import Random

from reefloch.core.contract.coaching import Coaching, Forecast
from reefloch.core.engine.history import Position
from reefloch.core.engine.state import CHANCE, OVER
from reefloch.games.lochness.ai.beliefs import Beliefs, Cards
from reefloch.games.lochness.ai.expected_points import ExpectedPoints
from reefloch.games.lochness.ai.rollout import rounds_left, standing, usual_move
from reefloch.games.lochness.coach.reasons import reason
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.rules import phases
from reefloch.games.lochness.rules.material import ISLANDS
from reefloch.games.lochness.rules.state import LochNess

DOUBT, TRUST = 0.7, 2.0  # fitted to games among bots of mixed levels
ROLLOUTS = 24
SPREAD = 5.6  # of the points still to come, for one round; fitted to games among medium bots


def forecast(position: Position, events: list[str]) -> Forecast | None:
    """Each island's chance before the Bagpipes, with the others' cards read from their moves."""
    if position["turned_up"]:
        return None
    islands = dict.fromkeys(range(1, ISLANDS + 1), 0.0)
    for laid, weight in _tempered_odds(position, events).items():
        cards = [
            card | {"value": value if value >= 0 else None}
            for value, card in zip(laid, position["cards"], strict=True)
        ]
        for island, chance in surfacing_odds(position | {"cards": cards}).items():
            islands[island] += weight * chance
    return {island: weight / sum(islands.values()) for island, weight in islands.items()}


def _tempered_odds(position: Position, events: list[str]) -> dict[Cards, float]:
    """The bots' reading is too sure of most players, and too unsure of those who have proved honest."""
    beliefs = Beliefs(position, events, True)
    layers = [card["seat"] for card in position["cards"] if card["laid"] and card["value"] is None]
    honesty = min((beliefs.styles[seat].readability(True) for seat in layers), default=0.0)
    return {cards: weight ** (DOUBT + TRUST * honesty**8) for cards, weight in beliefs.card_odds().items()}


def chances(state: LochNess) -> list[float]:
    """Plays the round out a few times, with everyone going by the cards that they have seen."""
    rng, outlook = Random(state.round), ExpectedPoints()
    outcomes = [_shares(_round_played_out(state.copy(), outlook, rng)) for _ in range(ROLLOUTS)]
    return [sum(shares) / ROLLOUTS for shares in zip(*outcomes, strict=True)]


def _round_played_out(loch: LochNess, outlook: ExpectedPoints, rng: Random) -> LochNess:
    first = loch.round
    while loch.to_move != OVER and loch.round == first:
        if loch.to_move == CHANCE:
            loch.apply(loch.chance_event(rng.randrange(loch.chance_rolls())))
        elif phases.positions_a_camera(loch.phase):
            outlook.take_plain_odds(loch, loch.to_move)
            outlook.update(loch, loch.to_move)
            loch.apply(outlook.best_move(loch))
        else:
            loch.apply(usual_move(loch, rng))
    return loch


def _shares(loch: LochNess) -> list[float]:
    seats = range(loch.players)
    if loch.to_move == OVER:
        weights = [float(seat in loch.winners()) for seat in seats]
    else:
        spread = SPREAD * math.sqrt(rounds_left(loch))
        weights = [math.exp(standing(loch, seat) / spread) for seat in seats]
    return [weight / sum(weights) for weight in weights]


def show_secrets(public: Position, seats: list[Position]) -> Position:
    return public | {
        "cards": [seats[card["seat"]]["cards"][index] for index, card in enumerate(public["cards"])],
        "reporters": [own["reporters"][seat] for seat, own in enumerate(seats)],
        "reachable": [i for i in public["reachable"] if all(i in own["reachable"] for own in seats)],
    }


COACHING = Coaching(
    forecast=forecast,
    reason=reason,
    mid_turn=lambda position: False,
    chances=chances,
    show_secrets=show_secrets,
)
