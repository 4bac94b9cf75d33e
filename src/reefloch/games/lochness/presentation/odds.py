"""Where Nessie may surface, going by the cards alone. Compiled."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import product

from reefloch.games.lochness.presentation.shapes import LochNessBoard
from reefloch.games.lochness.rules.material import ahead


def surfacing_odds(position: LochNessBoard) -> dict[int, float]:
    """Returns each island's chance this round, before the Bagpipes, with unseen cards taken as uniform."""
    cards, nessie = position["cards"], position["nessie"]
    if not cards or nessie is None:  # during set-up
        return {}
    if position["turned_up"]:
        return {nessie: 1.0}
    choices = tuple([tuple(card["from"]) if card["value"] is None else (card["value"],) for card in cards])
    return dict(_odds(nessie, choices, cards[0]["seat"] == cards[2]["seat"]))


@lru_cache(maxsize=4096)
def _odds(nessie: int, choices: tuple[tuple[int, ...], ...], one_lays_two: bool) -> dict[int, float]:
    """Counts the ways to lay the cards. A player who lays both the first and the third cannot repeat one."""
    triples = [cards for cards in product(*choices) if not (one_lays_two and cards[0] == cards[2])]
    islands = Counter(ahead(nessie, sum(cards)) for cards in triples)
    return {island: count / len(triples) for island, count in islands.items()}
