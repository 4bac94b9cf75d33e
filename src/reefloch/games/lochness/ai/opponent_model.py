"""How one player's choices depend on the cards that they know, learned from the rounds revealed. Compiled.

A player is taken to choose by a soft-max over expected points, at one of a few degrees of *care*, the first
of which is choosing at random. On top of that comes a *manner* with the cameras.
"""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros

CARE: Final = vec[float]([0.0, 1.0, 4.0, 20.0])  # for each point
CARES: Final = 4
SLIP: Final = 0.02  # how often even a careful player does anything at all

# Manners. A decoy is a move made as if one knew other cards.
HONEST: Final = 0
DECOY_FIRST: Final = 1
ANYTHING_FIRST: Final = 2
DECOYS_ONLY: Final = 3
MANNERS: Final = 4

_CAMERA_CARE_PRIOR: Final = [0.1, 0.2, 0.3, 0.4]
_MANNER_PRIOR: Final = [0.6, 0.2, 0.15, 0.05]
_CARD_CARE_PRIOR: Final = [0.4, 0.2, 0.2, 0.2]
CHANGE_OF_STYLE: Final = 0.03  # between rounds


def chances_by_care(worths: vec[float], count: i64, chosen: i64) -> vec[float]:
    """How likely each degree of care is to choose `chosen` among the first `count` worths."""
    best, chances = worths[0], zeros(CARES)
    for index in range(count):
        best = max(best, worths[index])
    chances[0] = 1.0 / float(count)
    for care in range(1, i64(CARES)):
        total = 0.0
        for index in range(count):
            shortfall = CARE[care] * (best - worths[index])
            if shortfall < 12.0:  # the rest add nothing
                total += math.exp(-shortfall)
        chances[care] = (1 - SLIP) * math.exp(CARE[care] * (worths[chosen] - best)) / total + SLIP * chances[
            0
        ]
    return chances


@final
class Evidence:
    """One player's choices in one round. A *case* is one way that the cards which they know could be."""

    def __init__(self) -> None:
        self.cases: list[tuple[int, int, int]] = []  # a value for each card; -1 for those they don't know
        self.moves: list[list[vec[float]]] = []  # by move, case and care: the chance of that move
        self.cards: list[
            tuple[int, dict[int, vec[float]]]
        ] = []  # a card's index; by value and care, its chance

    def move_chances(self) -> list[vec[float]]:
        """By case and style, the chance of all the moves."""
        cases = range(len(self.cases))
        rows = [vec[float]([1.0] * (CARES * MANNERS)) for _ in cases]
        for care in range(i64(CARES)) if self.moves else range(i64(0)):
            first = [self.moves[0][case][care] for case in cases]
            rest = [math.prod([move[case][care] for move in self.moves[1:]]) for case in cases]
            all_first, all_both = sum(first), sum([first[case] * rest[case] for case in cases])
            others = max(1, len(cases) - 1)
            for case in cases:
                row, both = rows[case], first[case] * rest[case]
                row[care * MANNERS + HONEST] = both
                row[care * MANNERS + DECOY_FIRST] = (all_first - first[case]) / others * rest[case]
                row[care * MANNERS + ANYTHING_FIRST] = self.moves[0][case][0] * rest[case]
                row[care * MANNERS + DECOYS_ONLY] = max(0.0, all_both - both) / others
        return rows

    def card_chances(self, case: tuple[int, int, int]) -> vec[float]:
        """By care, the chance that the player would have laid the case's cards."""
        chances = vec[float]([1.0] * CARES)
        for index, by_value in self.cards:
            for care in range(i64(CARES)):
                chances[care] *= by_value[list(case)[index]][care]
        return chances


@final
class OpponentModel:
    def __init__(self) -> None:
        self.with_cameras = _camera_prior()  # by care * MANNERS + manner
        self.with_cards = vec[float](_CARD_CARE_PRIOR)  # by care

    def likelihoods(self, evidence: Evidence) -> dict[tuple[int, int, int], float]:
        rows = evidence.move_chances()
        return {
            case: _dot(self.with_cameras, rows[number]) * _dot(self.with_cards, evidence.card_chances(case))
            for number, case in enumerate(evidence.cases)
        }

    def learn(self, evidence: Evidence, truth: tuple[int, int, int]) -> None:
        _reweigh(self.with_cameras, evidence.move_chances()[evidence.cases.index(truth)], _camera_prior())
        _reweigh(self.with_cards, evidence.card_chances(truth), vec[float](_CARD_CARE_PRIOR))

    def carelessness(self) -> float:
        return self._share(0, 1, 0, MANNERS)

    def readability(self, first_move: bool) -> float:
        """How likely a move is to point at the cards that its player knows."""
        manners: i64 = DECOYS_ONLY
        if first_move:
            manners = HONEST + 1
        return self._share(2, CARES, HONEST, manners) + 0.5 * self._share(1, 2, HONEST, manners)

    def _share(self, from_care: i64, to_care: i64, from_manner: i64, to_manner: i64) -> float:
        share = 0.0
        for care in range(from_care, to_care):
            for manner in range(from_manner, to_manner):
                share += self.with_cameras[care * MANNERS + manner]
        return share


def _camera_prior() -> vec[float]:
    return vec[float]([care * manner for care in _CAMERA_CARE_PRIOR for manner in _MANNER_PRIOR])


def _dot(weights: vec[float], chances: vec[float]) -> float:
    total = 0.0
    for index in range(len(weights)):
        total += weights[index] * chances[index]
    return total


def _reweigh(weights: vec[float], chances: vec[float], prior: vec[float]) -> None:
    total = _dot(weights, chances)
    for index in range(len(weights)):
        learned = weights[index] * chances[index] / total
        weights[index] = (1 - CHANGE_OF_STYLE) * learned + CHANGE_OF_STYLE * prior[index]
