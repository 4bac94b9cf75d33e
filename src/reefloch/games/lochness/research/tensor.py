"""A Loch Ness position as a tensor. Compiled."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from reefloch.core.contract.tensor import MOST_SCORE, Cells, Section, Tensor, common_sections
from reefloch.games.lochness.presentation.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.rules.material import (
    ACTIONS,
    CAMERA_VALUE,
    CAMERAS,
    CARD_VALUES,
    DISPLAY_SIZE,
    HIGHEST_BID,
    ISLANDS,
    PARTS,
    PHOTOS_PER_PART,
    SLOTS,
    TIMER_END,
)

PHASE_NUMBERS: Final = {name: phase for phase, name in PHASE_NAMES.items()}
ACTION_NUMBERS: Final = {name: action for action, name in enumerate(ACTION_NAMES)}
CAMERA_NUMBERS: Final = {value: camera for camera, value in enumerate(CAMERA_VALUE)}
PART_ORDER: Final = list(PART_NAMES)
PHOTOS: Final = PARTS * PHOTOS_PER_PART
MOST_OWED: Final = 6  # two photos for each of the three cameras on an island
ROUNDS_TOLD_APART: Final = 12


def sections(players: int, options: dict[str, Any]) -> list[Section]:
    return [
        *common_sections(players, MOST_SCORE),
        Section("phase", (len(PHASE_NUMBERS),)),
        Section("round", (1,), ROUNDS_TOLD_APART),
        Section("timer", (1,), TIMER_END),
        Section("nessie", (ISLANDS,)),
        Section("reachable", (ISLANDS,)),
        Section("cameras", (players, CAMERAS, ISLANDS)),
        Section("back", (players, CAMERAS)),
        Section("moved", (players, CAMERAS)),
        Section("neutral", (ISLANDS,)),
        Section("actions", (players, ACTIONS)),
        Section("laid", (SLOTS,)),
        Section("value", (SLOTS, CARD_VALUES)),
        Section("from", (SLOTS, CARD_VALUES)),
        Section("turned_up", (1,)),
        Section("peeked", (SLOTS,)),
        Section("display", (PARTS,), DISPLAY_SIZE),
        Section("deck", (1,), PHOTOS),
        Section("photos_owed", (1,), MOST_OWED),
        Section("hand", (players, CARD_VALUES)),
        Section("discards", (players, CARD_VALUES)),
        Section("photos", (players, PARTS), PHOTOS_PER_PART),
        Section("blind_count", (players,), PHOTOS),
        Section("blind_photos", (players, PARTS), PHOTOS_PER_PART),
        Section("has_bid", (players,)),
        Section("bid", (players,), HIGHEST_BID),
    ]


def encode(position: dict[str, Any], tensor: Tensor) -> None:
    tensor.begin(position)
    for key in ("round", "timer", "turned_up", "deck", "photos_owed"):
        tensor[key].put(position[key])
    if position["phase"] != "over":
        tensor["phase"].mark(PHASE_NUMBERS[position["phase"]])
    actions: dict[str, int | None] = position["actions"]
    for action, holder in actions.items():
        if holder is not None:
            tensor["actions"].mark(ACTION_NUMBERS[action], holder)
    for part in position["display"]:
        tensor["display"].mark(PART_ORDER.index(part))
    _loch(position, tensor)
    _cards(position, tensor)
    reporters: list[dict[str, Any]] = position["reporters"]
    for seat, reporter in enumerate(reporters):
        _reporter(reporter, seat, tensor)


def _loch(position: dict[str, Any], tensor: Tensor) -> None:
    if position["nessie"]:
        tensor["nessie"].mark(position["nessie"] - 1)
    reachable: list[int] = position["reachable"]
    water, shore = tensor["reachable"], tensor["cameras"]
    for island in reachable:
        water.mark(island - 1)
    cameras: list[dict[str, Any]] = position["cameras"]
    for camera in cameras:
        island = camera["island"]
        if camera["neutral"]:
            tensor["neutral"].mark(island - 1)
            continue
        seat: i64 = camera["seat"]
        which: i64 = CAMERA_NUMBERS[camera["camera"]]
        shore.mark(island - 1, seat * CAMERAS + which)
        if camera["back"]:
            tensor["back"].mark(which, seat)
        if camera["moved"]:
            tensor["moved"].mark(which, seat)


def _cards(position: dict[str, Any], tensor: Tensor) -> None:
    cards: list[dict[str, Any]] = position["cards"]
    for index, card in enumerate(cards):
        tensor["laid"].put(card["laid"], index)
        if card["value"] is not None:
            tensor["value"].mark(card["value"], index)
        tensor["from"].mark_each(card["from"], index)
    if position["peeked"]:
        tensor["peeked"].mark(position["peeked"] - 1)


def _reporter(reporter: dict[str, Any], seat: i64, tensor: Tensor) -> None:
    tensor["hand"].mark_each(reporter["hand"], seat)
    tensor["discards"].mark_each(reporter["discards"], seat)
    _photos(tensor["photos"], reporter["photos"], seat)
    if reporter["blind_photos"] is not None:
        _photos(tensor["blind_photos"], reporter["blind_photos"], seat)
    tensor["blind_count"].put(reporter["blind_count"], seat)
    if reporter["has_bid"]:
        tensor["has_bid"].mark(seat)
        tensor["bid"].put(reporter["bid"] or 0, seat)


def _photos(cells: Cells, photos: dict[str, int], seat: i64) -> None:
    for part, name in enumerate(PART_ORDER):
        cells.put(photos[name], part, seat)
