"""Seats the people of a tournament's round: by standing, and with as few repeated meetings as it can find."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from random import Random

Meetings = Counter[frozenset[str]]  # how often each pair has shared a table
RESTARTS = 12
MOST_PAIRS = 40_000  # pairs of people that all restarts together may consider swapping


def meetings_at(tables: Iterable[Iterable[str]]) -> Meetings:
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def seat(ranked: Sequence[str], most: int, met: Meetings, rng: Random) -> list[list[str]]:
    """Returns tables of at most `most` people, whose sizes differ by at most one. The best come first.

    It cuts the ranking into tables, and then swaps people for as long as that helps (local search). While
    repeats remain, it starts again from a looser ranking.
    """
    count = -(-len(ranked) // most)
    cuts = [-(-len(ranked) * table // count) for table in range(count + 1)]
    # What it costs for two people to meet. One repeat outweighs any difference in standing.
    repeat = len(ranked) ** 2 * most
    costs = [
        [abs(rank - other) + repeat * met[frozenset((one, two))] for other, two in enumerate(ranked)]
        for rank, one in enumerate(ranked)
    ]
    tries = []
    for restart in range(max(1, min(RESTARTS, MOST_PAIRS // len(ranked) ** 2))):
        order = sorted(range(len(ranked)), key=lambda rank: rank + rng.uniform(0, 2 * restart))
        tables = _improved([order[start:end] for start, end in pairwise(cuts)], costs)
        tries.append((sum(costs[a][b] for table in tables for a, b in combinations(table, 2)), tables))
        if not met.keys() & meetings_at([ranked[rank] for rank in table] for table in tables).keys():
            break
    return [
        rng.sample([ranked[rank] for rank in table], len(table)) for table in sorted(min(tries)[1], key=min)
    ]


def _improved(tables: list[list[int]], costs: list[list[int]]) -> list[list[int]]:
    """Swaps people between tables until no swap lowers the cost."""

    def saving(table: list[int], leaving: int, coming: int) -> int:
        return sum(costs[leaving][each] - costs[coming][each] for each in table if each != leaving)

    swapped = True
    while swapped:
        swapped = False
        for one, two in combinations(tables, 2):
            for here in range(len(one)):
                for there in range(len(two)):
                    if saving(one, one[here], two[there]) + saving(two, two[there], one[here]) > 0:
                        one[here], two[there] = two[there], one[here]
                        swapped = True
    return tables
