"""Finds the difference between two Snorkeling turns that makes one better."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from librt.random import Random

from reefloch.core.contract.coaching import Comparison, Moves
from reefloch.core.engine.state import CHANCE, OVER
from reefloch.games.snorkeling.ai.rollout import take_turn
from reefloch.games.snorkeling.coach.turn_end import TurnEnd, turn_end
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, CARD_NUMBERS, NOTATION
from reefloch.games.snorkeling.presentation.shapes import SnorkelingPosition
from reefloch.games.snorkeling.rules.material import COPIES, copies
from reefloch.games.snorkeling.rules.state import EITHER, Snorkeling, followers

Reason = dict[str, Any]  # a `code`, and the fields of its sentences
NOTABLY_FEWER = 0.8  # a smaller difference in the cards that fit decides nothing


def reason(comparison: Comparison[Snorkeling, SnorkelingPosition]) -> Reason | None:
    """Returns what the advised turn does at once that the other does not, or else what it prepares."""
    advised, other = (
        turn_end(comparison.position, moves) for moves in (comparison.advised, comparison.other)
    )
    if decisive := _of_the_game(advised, other):
        return decisive
    if not comparison.is_clear or advised.winner is not None:
        return None
    if advised.ends_round or other.ends_round:
        return _of_the_round(advised, other)
    return _of_this_turn(advised, other) or _of_the_next_turn(comparison, advised, other)


def _of_the_game(advised: TurnEnd, other: TurnEnd) -> Reason | None:
    if advised.winner == advised.seat != other.winner:
        return {"code": "wins"}
    if advised.winner is None and other.winner not in (None, other.seat):
        beached = other.depths.index(0)
        card = other.placed[beached]
        if card in advised.hand and not advised.ends_round:
            return {"code": "would_lose", "card": card, "target": beached, "points": -other.lead}
        return {"code": "hands_over", "seat": other.winner}
    return None


def _of_the_round(advised: TurnEnd, other: TurnEnd) -> Reason | None:
    if advised.ends_round and other.ends_round:
        return _of_this_turn(advised, other)
    if advised.ends_round:
        if advised.lead > 0:
            return {"code": "ends_ahead", "points": advised.lead}
        return {"code": "ends_round", "points": advised.depths[advised.seat]}
    if other.lead < 0:
        return {"code": "too_soon", "seat": other.rivals[0], "points": -other.lead}
    return None


def _of_this_turn(advised: TurnEnd, other: TurnEnd) -> Reason | None:
    if advised.dives and not other.dives:
        depth = advised.depths[advised.seat]
        return {"code": "dives", "depth": depth + 1, "other": depth}
    spared = [rival for rival in other.rivals if advised.depths[rival] > other.depths[rival]]
    for rival in other.rivals:
        if advised.depths[rival] < other.depths[rival]:
            if spared and (lead := other.totals[rival] - advised.totals[spared[0]]) > 0:
                return {"code": "pushes_leader", "target": rival, "seat": spared[0], "points": lead}
            return {
                "code": "pushes",
                "target": rival,
                "depth": advised.depths[rival],
                "other": other.depths[rival],
            }
    return None


def _of_the_next_turn(
    comparison: Comparison[Snorkeling, SnorkelingPosition], advised: TurnEnd, other: TurnEnd
) -> Reason | None:
    """Returns, of the differences that can be seen, the one whose effect is largest a lap later."""
    gains = _effects(comparison.worlds, comparison.advised)
    gains.subtract(_effects(comparison.worlds, comparison.other))
    gain, found = max(
        ((gains[effect], each) for effect, each in _preparations(advised, other)),
        key=lambda weighed: weighed[0],
        default=(0, None),
    )
    if gain > 0:
        return found
    if len(advised.hand) > len(other.hand) and not other.dives:  # what cards are kept for may be laps away
        return {"code": "keeps", "count": len(advised.hand), "other": len(other.hand)}
    return None


def _preparations(advised: TurnEnd, other: TurnEnd) -> Iterator[tuple[str, Reason]]:
    """Yields each way in which the advised turn is better placed, with the effect that this should have."""
    for rival in advised.rivals:
        cards = _pushing(advised, rival)
        if cards and not _pushing(other, rival) and advised.depths[rival] == other.depths[rival]:
            yield "pushes", {"code": "keeps_push", "card": cards[0], "target": rival}
        if other.depths[rival] == 1 < advised.depths[rival] and other.lead < 0:
            yield "survives", {"code": "spares", "target": rival, "points": -other.lead}
    colours, other_colours = (len({card[0] for card in end.hand}) for end in (advised, other))
    if 0 < colours < other_colours:
        yield "empties", {"code": "colours", "count": colours, "other": other_colours}
    elif 0 < len(advised.hand) < len(other.hand):
        yield "empties", {"code": "sheds", "count": len(advised.hand), "other": len(other.hand)}
    fitting, other_fitting = _unseen_that_fit(advised), _unseen_that_fit(other)
    if fitting < NOTABLY_FEWER * other_fitting:
        cards_on_top = {"card": advised.centre, "other_card": other.centre}
        yield "stays_deep", {"code": "blocks", "fitting": fitting, "other": other_fitting, **cards_on_top}


def _pushing(end: TurnEnd, rival: int) -> list[str]:
    return [card for card in end.hand if int(card[1]) == end.depths[rival] - 1]


def _unseen_that_fit(end: TurnEnd) -> int:
    """Counts the cards in the deck and the rivals' hands that may be played on the centre pile."""
    position = end.position
    piles = (card for diver in position["divers"] for card in diver["pile"])
    seen = Counter([*(position["hand"] or []), position["centre"], *position["buried"], *piles])
    fitting = followers(CARD_NUMBERS[end.centre], EITHER, position["options"]["wrap"])
    return sum(COPIES - seen[name] for card, name in enumerate(CARD_NAMES) if copies(fitting, card))


def _effects(worlds: Sequence[Snorkeling], moves: Moves) -> Counter[str]:
    """Plays each world on through the diver's next turn, and counts what went well.

    A step of the diver's own counts as much as one step of every rival.
    """
    effects: Counter[str] = Counter()
    for number, world in enumerate(worlds):
        state, rng, seat = world.copy(), Random(number), world.diver
        for move in moves:
            state.apply(NOTATION.read(move) or 0)
        depth, rivals = state.depths[seat], state.players - 1
        while state.round == world.round and state.to_move not in (seat, OVER):
            if state.to_move == CHANCE:
                state.apply(state.chance_event(rng.randrange(state.chance_rolls())))
            else:
                take_turn(state, shedder=False)
        if state.round > world.round or state.to_move == OVER:
            effects["survives"] -= rivals
            continue
        effects["stays_deep"] += rivals * (state.depths[seat] - depth)
        take_turn(state, shedder=False)
        effects["pushes"] += int(state.placed_on).bit_count() if state.round == world.round else 1
        effects["empties"] += rivals * (
            state.round == world.round and state.hands[seat] == state.taken_back[seat]
        )
    return effects
