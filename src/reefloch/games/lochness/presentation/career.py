"""Loch Ness's figures and achievements."""

from collections import Counter
from collections.abc import Sequence

from reefloch.core.contract.career import Career
from reefloch.games.lochness.presentation.shapes import LochNessFact


def count(facts: Sequence[LochNessFact], seat: int) -> Counter[str]:
    """Counts what a reporter did in all, and the most that they scored in one round."""
    total: Counter[str] = Counter()
    actions: set[str] = set()
    for fact in facts:
        if fact["code"] == "surfaced":
            total["rounds"] += 1
        elif fact["code"] == "photos_earned" and fact["seat"] == seat:
            total["sightings"] += 1
        elif fact["code"] == "piped" and fact["seat"] == seat:
            total["lures"] += 1
        elif fact["code"] == "took_action" and fact["seat"] == seat:
            actions.add(fact["action"])
        elif fact["code"] == "scored" and fact["seat"] == seat:
            total |= Counter(points_in_a_round=fact["points"])
        elif fact["code"] == "photos_scored" and fact["seat"] == seat:
            total["sets"] = min(fact["head"], fact["body"], fact["tail"])
    return total + Counter(different_actions=len(actions))


CAREER = Career(
    count,
    figures=("sets", "sightings", "rounds"),
    achievements={
        "sighting": ("sightings", 1),
        "whole_nessie": ("sets", 1),
        "piper": ("lures", 1),
        "scoop": ("points_in_a_round", 14),
        "villager": ("different_actions", 5),
    },
)
