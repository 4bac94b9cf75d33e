"""Snorkeling's figures and achievements."""

from collections import Counter
from collections.abc import Sequence

from reefloch.core.contract.career import Career
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact


def count(facts: Sequence[SnorkelingFact], seat: int) -> Counter[str]:
    """Counts what a diver did in all, and the most that they did in one turn or round."""
    total: Counter[str] = Counter()
    turn: Counter[str] = Counter()
    dives_this_round = 0
    for fact in facts:
        if fact["code"] in ("ended_turn", "round_ended"):
            turn.clear()
        if fact["code"] == "round_ended":
            dives_this_round = 0
        elif fact["code"] == "played" and fact["seat"] == seat:
            turn["cards_in_a_turn"] += 1
        elif fact["code"] == "placed" and fact["seat"] == seat:
            turn["pushes_in_a_turn"] += 1
            total.update(pushes=1, beachings=int(fact["depth"] == 0))
        elif fact["code"] == "took_back" and fact["seat"] == seat:
            dives_this_round += 1
            total["dives"] += 1
        elif fact["code"] == "scored" and fact["seat"] == seat:
            total |= Counter(deepest_score=fact["points"])
        total |= turn + Counter(dives_in_a_round=dives_this_round)
    return total


CAREER = Career(
    count,
    figures=("pushes", "dives", "beachings"),
    achievements={
        "beach": ("beachings", 1),
        "dive": ("dives", 1),
        "long_run": ("cards_in_a_turn", 5),
        "triple_push": ("pushes_in_a_turn", 3),
        "double_dive": ("dives_in_a_round", 2),
        "lanternfish": ("deepest_score", 5),
    },
)
