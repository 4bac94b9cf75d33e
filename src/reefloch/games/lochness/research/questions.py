"""Loch Ness for researchers, and what a designer asks of it."""

from collections import defaultdict
from random import Random
from statistics import fmean

from reefloch.core.contract.research import Figure, Measures, Question, Research, Trial
from reefloch.core.engine.history import Fact, Position
from reefloch.games.lochness.presentation.notation import ACTION_NAMES
from reefloch.games.lochness.research import resampling, tensor
from reefloch.games.lochness.rules.material import AUCTION_ROUNDS, PARTS, SET_POINTS, SLOTS

MOST_EVENTS = 1500  # never reached: the timer gains at least 2 a round, and a round has at most 40 events
PHOTO_POINTS = SET_POINTS / PARTS
BUYER = 0


def questions(players: int) -> list[Question]:
    actions = Trial(players, move_override=random_actions, times=2)
    with_hotel = Trial(players, {"hotel": True}, move_override=random_actions, times=2)
    bought, unsold = (Trial(players, {"flash": True}, move_override=each) for each in (one_buyer, no_buyer))
    at_random = Trial(max(players, SLOTS), level="random", move_override=no_distillery, times=5)
    return [
        Question(
            "What is each action worth?",
            "Actions are dealt at random. Points that the holder earns in that round beyond the average"
            " rival, with a photo as a third of a set. The Hotel is from its variant, and may pay later too.",
            [
                Figure(name.title(), with_hotel if name == "hotel" else actions, name, 0)
                for name in ACTION_NAMES
            ],
        ),
        Question(
            "What is the fourth camera worth?",
            "In the Flash variant, one seat that can pay for it in round 2 gets it, or else nobody does."
            " Points that this seat earns from then on beyond the average rival, before the price.",
            [Figure("With it", bought, "buyer", 0), Figure("Without it", unsold, "buyer", 0)],
        ),
        Question(
            "Check: how many rounds with random cards?",
            "Random bots, kept from the Distillery. Three cards average 9, and the timer ends at 65.",
            [Figure("Rounds", at_random, "rounds", 7.7)],
            known_to=0.05,
        ),
        Question(
            "Check: how often do round 1's cards add up to 9?",
            "Random bots, at least three. Of the 125 ways to lay the cards, 19 do.",
            [Figure("Sum of 9", at_random, "first_sum_9", 19 / 125)],
            is_share=True,
            known_to=0,
        ),
    ]


def random_actions(position: Position, moves: list[str], rng: Random) -> str | None:
    return rng.choice(moves) if position["phase"] == "action" else None


def no_distillery(position: Position, moves: list[str], rng: Random) -> str | None:
    return random_actions(position, [move for move in moves if move != "action distillery"], rng)


def one_buyer(position: Position, moves: list[str], rng: Random) -> str | None:
    buys = position["seat"] == BUYER and position["round"] == AUCTION_ROUNDS[0] and "bid 1" in moves
    return "bid 1" if buys else no_buyer(position, moves, rng)


def no_buyer(position: Position, moves: list[str], rng: Random) -> str | None:
    return "bid 0" if position["phase"] == "bid" else None


def measure(facts: list[Fact]) -> Measures:
    rounds = _earnings(facts)
    edges: defaultdict[str, list[float]] = defaultdict(list)
    for earned, holders in rounds:
        for action, seat in holders.items():
            edges[action].append(_edge(earned, seat))
    measures = {action: fmean(values) for action, values in edges.items()}
    if next(fact for fact in facts if fact["code"] == "round_ended")["scores"][BUYER]:
        measures["buyer"] = sum(_edge(earned, BUYER) for earned, _ in rounds[1:])
    first_cards = next(fact["cards"] for fact in facts if fact["code"] == "cards_turned_up")
    return measures | {"first_sum_9": sum(first_cards) == 9}


def _earnings(facts: list[Fact]) -> list[tuple[list[float], dict[str, int]]]:
    """For each round, what every seat earned and who held each action."""
    players = len(facts[-1]["scores"])
    rounds: list[tuple[list[float], dict[str, int]]] = []
    for fact in facts:
        if fact["code"] == "round_started":
            earned, holders = [0.0] * players, dict[str, int]()
            rounds.append((earned, holders))
        elif fact["code"] == "took_action":
            holders[fact["action"]] = fact["seat"]
        elif fact["code"] == "scored":
            earned[fact["seat"]] += fact["points"]
        elif fact["code"] in ("photo_taken", "photo_drawn"):
            earned[fact["seat"]] += PHOTO_POINTS
    return rounds


def _edge(earned: list[float], seat: int) -> float:
    return earned[seat] - (sum(earned) - earned[seat]) / (len(earned) - 1)


RESEARCH = Research(
    sections=tensor.sections,
    encode=tensor.encode,
    resample_chance=resampling.resample_chance,
    questions=questions,
    measure=measure,
)
