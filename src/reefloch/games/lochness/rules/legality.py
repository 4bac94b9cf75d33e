"""Which events the rules of Loch Ness forbid. Compiled.

Each function returns the code of the rule that an event breaks, or None if it is legal. A code's sentence is
`refusal.CODE` in the locales.
"""

from __future__ import annotations

from reefloch.core.engine.state import Event, first_of, has, kind_of, second_of
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.board import Board
from reefloch.games.lochness.rules.material import (
    FLASH_CAMERA,
    FROM_DECK,
    HOTEL,
    NOBODY,
    OFF_BOARD,
    OWN_CARDS,
    PUB,
    Action,
    Camera,
    Card,
    Island,
    PhotoPart,
)


def check_event(state: Board, event: Event) -> str | None:
    """Checks any event of the side, seat or chance, that is to move."""
    kind, expected = kind_of(event), phases.EXPECTED_KINDS[state.phase]
    if not has(expected, kind):
        return (
            "back_needs_castle" if kind == events.MOVE_BACK and has(expected, events.MOVE) else "wrong_phase"
        )
    if kind == events.START and first_of(event) >= state.players:
        return "no_such_seat"
    if kind == events.DEAL and not state.photos.deck[first_of(event)]:
        return "not_in_deck"
    return check_candidate(state, event)


def check_candidate(state: Board, move: Event) -> str | None:
    """Checks a move that is already known to be of a kind that the phase expects."""
    kind, first = kind_of(move), first_of(move)
    if kind == events.MOVE or kind == events.MOVE_BACK:
        return _check_camera_move(state, first, second_of(move), kind == events.MOVE_BACK)
    if kind == events.PLACE:
        return _check_placement(state, first, second_of(move))
    if kind == events.ACTION:
        return _check_action(state, first)
    if kind == events.CARD:
        return _check_card(state, first)
    if kind == events.PHOTO:
        return _check_photo(state, first)
    if kind == events.PEEK and state.owner_of(first) == state.to_move:
        return "own_card"
    if kind == events.BID and first > state.scores[state.to_move]:
        return "bid_too_high"
    if kind == events.BLOCK and state.cameras.front_is_full(first):
        return "front_full"
    return None


def _check_camera_move(state: Board, camera: Camera, island: Island, back: bool) -> str | None:
    seat, cameras = state.to_move, state.cameras
    origin = cameras.island_of(seat, camera)
    if origin == OFF_BOARD:
        holds_neutral = seat == state.holders[PUB] and cameras.neutral != OFF_BOARD
        return "neutral_stays" if holds_neutral else "no_such_camera"
    if cameras.has_moved(seat, camera):
        return "moved_already"
    if island == origin:
        return "same_island"
    if back:
        return "back_taken" if has(cameras.backs_taken, island) else None
    return "front_full" if cameras.front_is_full(island) else None


def _check_placement(state: Board, camera: Camera, island: Island) -> str | None:
    if state.phase != phases.PLACING_CAMERAS:
        if camera != FLASH_CAMERA:
            return "wrong_camera"
    elif camera == FLASH_CAMERA:
        return "no_such_camera"
    elif state.cameras.island_of(state.to_move, camera) != OFF_BOARD:
        return "placed_already"
    return "front_full" if state.cameras.front_is_full(island) else None


def _check_action(state: Board, action: Action) -> str | None:
    if action == HOTEL and not state.hotel:
        return "no_hotel"
    return None if state.holders[action] == NOBODY else "action_taken"


def _check_card(state: Board, card: Card) -> str | None:
    if not has(state.card_set(state.to_move), card):
        return "card_discarded" if has(OWN_CARDS, card) else "needs_distillery"
    return "laid_already" if has(state.face_down(state.to_move), card) else None


def _check_photo(state: Board, part: PhotoPart) -> str | None:
    if part == FROM_DECK:
        return None if state.photos.deck_size() else "deck_empty"
    return None if state.photos.display[part] else "not_in_display"
