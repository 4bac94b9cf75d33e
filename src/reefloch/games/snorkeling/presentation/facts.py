"""What an event of Snorkeling meant, or why it was refused, as codes and values."""

from typing import Any

from reefloch.core.engine.history import Secret, Story
from reefloch.core.engine.state import OVER, first_of, kind_of, second_of
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, COLOUR_LETTERS
from reefloch.games.snorkeling.rules.events import DEAL, END, PLACE, PLAY, START
from reefloch.games.snorkeling.rules.material import BEACH, COLOUR, NO_CARD, VALUE
from reefloch.games.snorkeling.rules.state import DEALING, DRAWING, Snorkeling


def narrate(before: Snorkeling, event: int, after: Snorkeling) -> Story:
    story = Story()
    kind, first = kind_of(event), first_of(event)
    if kind == START:
        story.tell("started", seat=first)
    elif kind == DEAL:
        _deal(story, before, CARD_NAMES[first], after)
    elif kind == PLAY:
        story.tell("played", seat=before.diver, card=CARD_NAMES[first])
    elif kind == PLACE:
        _place(story, before, first, second_of(event), after)
    elif kind == END:
        _end_turn(story, before, after)
    if after.round > before.round:
        story.tell("round_started", round=after.round, seat=after.start_player)
    return story


def _deal(story: Story, before: Snorkeling, card: str, after: Snorkeling) -> None:
    receiver = before.receiver()
    if receiver == before.players:
        story.tell("turned_up", card=card)
        return
    story.secret = Secret(receiver)
    story.confide("dealt" if before.phase == DEALING else "drew", receiver, {"card": card})
    if before.draws_owed > 1:
        _next_draw(story, before, after)


def _place(story: Story, before: Snorkeling, card: int, target: int, after: Snorkeling) -> None:
    story.tell("placed", seat=before.diver, card=CARD_NAMES[card], target=target, depth=VALUE[card])
    if VALUE[card] == BEACH:
        story.tell("beached", seat=target)
        _score(story, before, after)


def _end_turn(story: Story, before: Snorkeling, after: Snorkeling) -> None:
    diver = before.diver
    story.tell("ended_turn" if before.has_played else "passed", seat=diver)
    if not before.hands[diver]:
        top = before.top_of_pile(diver)
        if top == NO_CARD:
            story.tell("earned_draw", seat=diver)
        else:
            story.tell("took_back", seat=diver, card=CARD_NAMES[top], depth=VALUE[top] + 1)
    _next_draw(story, before, after)
    if after.to_move == OVER or after.round > before.round:
        story.tell("stalled")
        _score(story, before, after)


def _next_draw(story: Story, before: Snorkeling, after: Snorkeling) -> None:
    if after.phase != DRAWING:
        story.tell("draw_skipped", seat=before.diver)
    elif before.buried and not after.buried:
        story.tell("reshuffled", count=after.deck_size)


def _score(story: Story, before: Snorkeling, after: Snorkeling) -> None:
    story.scoring = True
    for seat, score in enumerate(after.scores):
        story.tell("scored", seat=seat, points=score - before.scores[seat], score=score)
    story.tell("round_ended", round=before.round, scores=list(after.scores))
    if after.to_move != OVER and max(after.scores) >= after.target:
        story.tell("tied", seats=after.leaders())


def refusal_details(state: Snorkeling, event: int, rule: str) -> dict[str, Any]:
    kind, first, target = kind_of(event), first_of(event), second_of(event)
    if rule == "no_such_seat":
        return {"number": first if kind == START else target, "last": state.players - 1}
    if kind == START:
        return {}
    details: dict[str, Any] = {"card": CARD_NAMES[first]}
    if kind == PLAY:
        details |= {"colour": COLOUR_LETTERS[COLOUR[state.centre]], "value": VALUE[state.centre]}
    if rule in ("placed_already", "wrong_depth"):
        details |= {"target": target, "depth": state.depths[target], "needed": state.depths[target] - 1}
    return details
