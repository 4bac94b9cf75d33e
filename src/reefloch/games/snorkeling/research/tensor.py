"""Encodes a Snorkeling position as the adapters' observation tensor. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from reefloch.core.contract.tensor import Cells, Section, Tensor, common_sections
from reefloch.core.options import Options
from reefloch.games.snorkeling.presentation.notation import CARD_NUMBERS
from reefloch.games.snorkeling.presentation.shapes import SnorkelingPosition
from reefloch.games.snorkeling.rules.material import CARDS, COPIES, DECK_SIZE, LANTERNFISH

MOST_IN_HAND: Final = 25
CONDITIONS: Final = ["colour", "higher"]


def sections(players: int, options: Options) -> list[Section]:
    return [
        *common_sections(players, options["target"] + LANTERNFISH),
        Section("hand", (CARDS,), COPIES),
        Section("centre", (CARDS,)),
        Section("buried", (CARDS,), COPIES),
        Section("deck", (1,), DECK_SIZE),
        Section("depth", (players, LANTERNFISH + 1)),
        Section("pile", (players, CARDS)),
        Section("hand_size", (players,), MOST_IN_HAND),
        Section("known_cards", (players, CARDS)),
        Section("has_played", (1,)),
        Section("conditions", (len(CONDITIONS),)),
        Section("placed_on", (players,)),
        Section("turns_without_draw", (1,), players),
    ]


def encode(position: SnorkelingPosition, tensor: Tensor) -> None:
    tensor.begin(position)
    _count(tensor["hand"], position["hand"] or [], 0)
    if position["centre"]:
        tensor["centre"].mark(CARD_NUMBERS[position["centre"]])
    _count(tensor["buried"], position["buried"], 0)
    for seat, diver in enumerate(position["divers"]):
        tensor["depth"].mark(diver["depth"], seat)
        _count(tensor["pile"], diver["pile"], seat)
        tensor["hand_size"].put(diver["hand_size"], seat)
        _count(tensor["known_cards"], diver["known_cards"], seat)
    tensor["deck"].put(position["deck"])
    tensor["has_played"].put(position["has_played"])
    tensor["turns_without_draw"].put(position["turns_without_draw"])
    for condition in position["conditions"]:
        tensor["conditions"].mark(CONDITIONS.index(condition))
    tensor["placed_on"].mark_each(position["placed_on"])


def _count(cells: Cells, cards: list[str], row: i64) -> None:
    for card in cards:
        cells.mark(CARD_NUMBERS[card], row)
