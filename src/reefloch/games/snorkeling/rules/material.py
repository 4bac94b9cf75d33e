"""Snorkeling's cards. Compiled.

A card is a number from 0 to 24. A *bag* of cards (a hand, the deck) is one integer with two bits for each
card's count. A bag with at most one of each card doubles as a set, and `&` intersects sets.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MOST_DIVERS: Final = 6
COLOURS: Final = 5
VALUES: Final = 5
CARDS: Final = COLOURS * VALUES
COPIES: Final = 3
DECK_SIZE: Final = CARDS * COPIES
HAND_SIZE: Final = 5
BEACH: Final = 0
LANTERNFISH: Final = 5
NO_CARD: Final = -1

COUNT_BITS: Final = 2
COUNT_MASK: Final = (1 << COUNT_BITS) - 1
FULL_DECK: Final = (1 << CARDS * COUNT_BITS) - 1
EVERY_CARD: Final = FULL_DECK // COPIES
EVERY_OTHER_COUNT: Final = 0x3_3333_3333_3333
LOW_HALF_OF_EACH_BYTE: Final = 0x0F_0F0F_0F0F_0F0F

COLOUR: Final = vec[i64]([card // VALUES for card in range(CARDS)])
VALUE: Final = vec[i64]([card % VALUES for card in range(CARDS)])


def single(card: i64) -> i64:
    """The bag that holds one `card`: add it to a bag, or subtract it."""
    one: i64 = 1
    return one << card * COUNT_BITS


def copies(bag: i64, card: i64) -> i64:
    return bag >> card * COUNT_BITS & COUNT_MASK


def kinds(bag: i64) -> i64:
    """The set of cards that `bag` holds at least once."""
    return (bag | bag >> 1) & EVERY_CARD


def size_of(bag: i64) -> i64:
    """Adds up neighbouring counts until each byte holds four cards' worth, and then the bytes."""
    pairs = (bag & EVERY_OTHER_COUNT) + (bag >> COUNT_BITS & EVERY_OTHER_COUNT)
    return ((pairs + (pairs >> 2 * COUNT_BITS)) & LOW_HALF_OF_EACH_BYTE) % 0xFF


def last_card(bag: i64) -> i64:
    """The highest-numbered card of a bag that is not empty."""
    return (i64(int(bag).bit_length()) - 1) >> 1


def nth_card(bag: i64, index: i64) -> i64:
    """The card at `index` when the bag is laid out in order."""
    card: i64 = 0
    while index >= bag & COUNT_MASK:
        index -= bag & COUNT_MASK
        bag >>= COUNT_BITS
        card += 1
    return card


def cards_in(bag: i64) -> list[int]:
    """In order, with repeats."""
    return [card for card in range(CARDS) for _ in range(copies(bag, card))]


def _sets_by(feature: vec[i64], count: int) -> vec[i64]:
    sets = vec[i64]([0] * count)
    for card in range(CARDS):
        sets[feature[card]] += single(card)
    return sets


OF_COLOUR: Final = _sets_by(COLOUR, COLOURS)
OF_VALUE: Final = _sets_by(VALUE, LANTERNFISH + 1)  # no card has the lanternfish's value
