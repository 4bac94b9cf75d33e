"""Snorkeling for researchers, and what a designer asks of it."""

from collections import Counter

from reefloch.core.contract.research import Figure, Measures, Question, Research, Trial
from reefloch.core.engine.history import Fact
from reefloch.core.options import Options
from reefloch.games.snorkeling.research import resampling, tensor

# The rules set no bound: divers who only ever pass tie every round.
EVENTS_FOR_ANY_TARGET = 2000
EVENTS_FOR_EACH_POINT = 500


def most_events(options: Options) -> int:
    return EVENTS_FOR_ANY_TARGET + EVENTS_FOR_EACH_POINT * int(options["target"])


def questions(players: int) -> list[Question]:
    trial = Trial(players)
    return [
        Question(
            "How often do the rarer rules matter?",
            "Games in which each happens at least once.",
            [
                Figure("A diver takes a card back", trial, "took_back"),
                Figure("The deck is reshuffled", trial, "reshuffled"),
                Figure("A round stalls", trial, "stalled"),
                Figure("A tie forces another round", trial, "tied"),
            ],
            is_share=True,
        )
    ]


def measure(facts: list[Fact]) -> Measures:
    counts = Counter(fact["code"] for fact in facts)
    return {code: counts[code] > 0 for code in ("took_back", "reshuffled", "stalled", "tied")}


RESEARCH = Research(tensor.sections, tensor.encode, resampling.resample_chance, questions, measure)
