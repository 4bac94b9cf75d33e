"""Lists what a seat may know of a Snorkeling state. Whatever is not listed here stays secret. Compiled."""

from __future__ import annotations

from reefloch.core.engine.state import OVER, Seat, has
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES
from reefloch.games.snorkeling.presentation.shapes import (
    ConditionName,
    Diver,
    PhaseName,
    SnorkelingFields,
    TurnEnding,
)
from reefloch.games.snorkeling.rules.material import (
    LANTERNFISH,
    NO_CARD,
    VALUE,
    CardBag,
    Value,
    cards_in,
    last_card,
    size_of,
)
from reefloch.games.snorkeling.rules.state import (
    DEALING,
    DRAWING,
    ONE_HIGHER,
    SAME_COLOUR,
    STARTING,
    Conditions,
    Phase,
    Snorkeling,
    followers,
)

CONDITIONS: dict[ConditionName, Conditions] = {"colour": SAME_COLOUR, "higher": ONE_HIGHER}
_CHANCE_PHASES: dict[Phase, PhaseName] = {STARTING: "start", DEALING: "deal", DRAWING: "draw"}
_ENDINGS_BY_DRAWS: list[TurnEnding] = ["nothing", "draw", "draw_twice"]


def position(state: Snorkeling, seat: Seat | None) -> SnorkelingFields:
    """Returns the game's own keys of the position of a seat, or (None) of a spectator."""
    return {
        "phase": _phase(state),
        "round": state.round,
        "start_player": None if state.phase == STARTING else state.start_player,
        "deck": state.deck_size,
        "centre": None if state.centre == NO_CARD else CARD_NAMES[state.centre],
        "one_higher": _one_higher(state),
        "buried": card_names(state.buried),
        "hand": None if seat is None else card_names(state.hands[seat]),
        "divers": [_diver(state, diver) for diver in range(state.players)],
        "has_played": state.has_played,
        "conditions": [name for name, condition in CONDITIONS.items() if state.conditions & condition],
        "placed_on": [diver for diver in range(state.players) if has(state.placed_on, diver)],
        "turns_without_draw": state.turns_without_draw,
        "ending": _ending(state),
    }


def card_names(cards: CardBag) -> list[str]:
    return [CARD_NAMES[card] for card in cards_in(cards)]


def _phase(state: Snorkeling) -> PhaseName:
    if state.to_move == OVER:
        return "over"
    return _CHANCE_PHASES.get(state.phase) or ("place" if state.placed_on else "play")


def _one_higher(state: Snorkeling) -> Value | None:
    cards = 0 if state.centre == NO_CARD else followers(state.centre, ONE_HIGHER, state.wrap)
    return VALUE[last_card(cards)] if cards else None


def _ending(state: Snorkeling) -> TurnEnding:
    """Returns what ending the turn now would bring its diver."""
    empty_handed, left = not state.hands[state.diver], state.deck_size + state.buried_size
    if empty_handed and state.depths[state.diver] < LANTERNFISH:
        return "dive"
    return _ENDINGS_BY_DRAWS[min(left, 1 + empty_handed)]


def _diver(state: Snorkeling, seat: Seat) -> Diver:
    pile = sorted(cards_in(state.piles[seat]), key=lambda card: LANTERNFISH - VALUE[card])
    return {
        "depth": state.depths[seat],
        "pile": [CARD_NAMES[card] for card in pile],
        "hand_size": size_of(state.hands[seat]),
        "known_cards": card_names(state.taken_back[seat]),
    }
