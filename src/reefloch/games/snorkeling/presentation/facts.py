"""Says what an event of Snorkeling meant, or why it was refused, in codes and values."""

from reefloch.core.contract.narration import Narration, Secret
from reefloch.core.engine.state import OVER, Event, Seat, first_of, kind_of, second_of
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, COLOUR_LETTERS
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact
from reefloch.games.snorkeling.rules.events import DEAL, END, PLACE, PLAY, START
from reefloch.games.snorkeling.rules.material import BEACH, COLOUR, NO_CARD, VALUE, Card
from reefloch.games.snorkeling.rules.state import DEALING, DRAWING, Snorkeling


def narrate(before: Snorkeling, event: Event, after: Snorkeling) -> Narration[SnorkelingFact]:
    """Returns the facts of one event, given the states before and after it."""
    narration: Narration[SnorkelingFact] = Narration()
    kind, first = kind_of(event), first_of(event)
    if kind == START:
        narration.add({"code": "started", "seat": first})
    elif kind == DEAL:
        _deal(narration, before, CARD_NAMES[first], after)
    elif kind == PLAY:
        narration.add({"code": "played", "seat": before.diver, "card": CARD_NAMES[first]})
    elif kind == PLACE:
        _place(narration, before, first, second_of(event), after)
    elif kind == END:
        _end_turn(narration, before, after)
    if after.round > before.round:
        narration.add({"code": "round_started", "round": after.round, "seat": after.start_player})
    return narration


def _deal(narration: Narration[SnorkelingFact], before: Snorkeling, card: str, after: Snorkeling) -> None:
    receiver = before.receiver()
    if receiver == before.players:
        narration.add({"code": "turned_up", "card": card})
        return
    narration.secret = Secret(receiver)
    narration.add(
        {"code": "dealt" if before.phase == DEALING else "drew", "seat": receiver, "card": card},
        private="card",
    )
    if before.draws_owed > 1:
        _next_draw(narration, before, after)


def _place(
    narration: Narration[SnorkelingFact], before: Snorkeling, card: Card, target: Seat, after: Snorkeling
) -> None:
    narration.add(
        {
            "code": "placed",
            "seat": before.diver,
            "card": CARD_NAMES[card],
            "target": target,
            "depth": VALUE[card],
        }
    )
    if VALUE[card] == BEACH:
        narration.add({"code": "beached", "seat": target})
        _score(narration, before, after)


def _end_turn(narration: Narration[SnorkelingFact], before: Snorkeling, after: Snorkeling) -> None:
    diver = before.diver
    narration.add({"code": "ended_turn" if before.has_played else "passed", "seat": diver})
    if not before.hands[diver]:
        top = before.top_of_pile(diver)
        if top == NO_CARD:
            narration.add({"code": "earned_draw", "seat": diver})
        else:
            narration.add(
                {"code": "took_back", "seat": diver, "card": CARD_NAMES[top], "depth": VALUE[top] + 1}
            )
    _next_draw(narration, before, after)
    if after.to_move == OVER or after.round > before.round:
        narration.add({"code": "stalled"})
        _score(narration, before, after)


def _next_draw(narration: Narration[SnorkelingFact], before: Snorkeling, after: Snorkeling) -> None:
    """Reports a draw that is owed but must be skipped, or that needs a reshuffle first."""
    if after.phase != DRAWING:
        narration.add({"code": "draw_skipped", "seat": before.diver})
    elif before.buried and not after.buried:
        narration.add({"code": "reshuffled", "count": after.deck_size})


def _score(narration: Narration[SnorkelingFact], before: Snorkeling, after: Snorkeling) -> None:
    narration.scoring = True
    for seat, score in enumerate(after.scores):
        narration.add({"code": "scored", "seat": seat, "points": score - before.scores[seat], "score": score})
    narration.add({"code": "round_ended", "round": before.round, "scores": list(after.scores)})
    if after.to_move != OVER and max(after.scores) >= after.target:
        narration.add({"code": "tied", "seats": after.leaders()})


def refusal_details(state: Snorkeling, event: Event, rule: str) -> dict[str, int | str]:
    """Returns the values that the sentence `refusal.RULE` needs."""
    kind, first, target = kind_of(event), first_of(event), second_of(event)
    if rule == "no_such_seat":
        return {"number": first if kind == START else target, "last": state.players - 1}
    if kind == START:
        return {}
    details: dict[str, int | str] = {"card": CARD_NAMES[first]}
    if kind == PLAY:
        details |= {"colour": COLOUR_LETTERS[COLOUR[state.centre]], "value": VALUE[state.centre]}
    if rule in ("placed_already", "wrong_depth"):
        details |= {"target": target, "depth": state.depths[target], "needed": state.depths[target] - 1}
    return details
