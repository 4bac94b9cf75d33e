"""Where Nessie may surface, going by the cards alone. Compiled."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import product

from reefloch.core.engine.history import Position
from reefloch.games.lochness.rules.material import ahead


def surfacing_odds(position: Position) -> dict[int, float]:
    """Each island's chance this round, before the Bagpipes, with unseen cards taken as uniform."""
    cards: list[Position] = position["cards"]
    if not cards:
        return {}
    if position["turned_up"]:
        return {position["nessie"]: 1.0}
    choices = tuple([tuple(card["from"]) if card["value"] is None else (card["value"],) for card in cards])
    return dict(_odds(position["nessie"], choices, cards[0]["seat"] == cards[2]["seat"]))


@lru_cache(maxsize=4096)
def _odds(nessie: int, choices: tuple[tuple[int, ...], ...], one_lays_two: bool) -> dict[int, float]:
    deals = [cards for cards in product(*choices) if not (one_lays_two and cards[0] == cards[2])]
    islands = Counter(ahead(nessie, sum(cards)) for cards in deals)
    return {island: count / len(deals) for island, count in islands.items()}
