"""A Bayesian model of how one opponent's choices depend on the cards that they know. Compiled.

The opponent is assumed to choose by a soft-max over expected points (a quantal response). Their *style* has
two parts: a level of *rationality*, which is the soft-max's inverse temperature, and a way of *bluffing* with
cameras. The model holds a probability for each style, and updates it whenever the cards are turned up.
"""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros

# A value for each slot of the round's movement cards, or UNKNOWN where it is left open.
CardTriple = tuple[int, int, int]
UNKNOWN: Final = -1

# Levels of rationality, and each one's inverse temperature for a point.
RANDOM: Final = 0
LOOSE: Final = 1
SOUND: Final = 2
LEVELS: Final = 4
INVERSE_TEMPERATURE: Final = vec[float]([0.0, 1.0, 4.0, 20.0])
BLUNDER_RATE: Final = 0.02  # how often a player of any level moves at random
NEGLIGIBLE_EXPONENT: Final = 12.0  # a soft-max term below exp(-12) is not worth computing

# Ways of bluffing. A decoy is a move made as if one knew other cards.
HONEST: Final = 0
DECOY_FIRST: Final = 1
RANDOM_FIRST: Final = 2
DECOYS_ONLY: Final = 3
BLUFFS: Final = 4

_CAMERA_LEVEL_PRIOR: Final = [0.1, 0.2, 0.3, 0.4]
_BLUFF_PRIOR: Final = [0.6, 0.2, 0.15, 0.05]
_CARD_LEVEL_PRIOR: Final = [0.4, 0.2, 0.2, 0.2]
STYLE_CHANGE_RATE: Final = 0.03  # the chance that a player's style is drawn anew between rounds


def choice_likelihoods(values: vec[float], count: i64, chosen: i64) -> vec[float]:
    """Returns, for each level of rationality, the chance of choosing `chosen` of the first `count` values."""
    best, chances = values[0], zeros(LEVELS)
    for index in range(count):
        best = max(best, values[index])
    uniform = 1.0 / float(count)
    chances[RANDOM] = uniform
    for level in range(LOOSE, i64(LEVELS)):
        total = 0.0
        for index in range(count):
            shortfall = INVERSE_TEMPERATURE[level] * (best - values[index])
            if shortfall < NEGLIGIBLE_EXPONENT:
                total += math.exp(-shortfall)
        weight = math.exp(INVERSE_TEMPERATURE[level] * (values[chosen] - best))
        chances[level] = (1 - BLUNDER_RATE) * weight / total + BLUNDER_RATE * uniform
    return chances


@final
class Evidence:
    """Holds how likely one player's choices in one round were, under each hypothesis.

    A hypothesis gives a value to each card that the player has seen.
    """

    def __init__(self) -> None:
        self.hypotheses: list[CardTriple] = []
        # For each camera move, its likelihood by hypothesis and level.
        self.moves: list[list[vec[float]]] = []
        # For each card laid, its slot and the likelihood of laying it, by value and level.
        self.cards: list[tuple[int, dict[int, vec[float]]]] = []

    def move_likelihoods(self) -> list[vec[float]]:
        """Returns the likelihood of all the camera moves together, by hypothesis and style."""
        indexes = range(len(self.hypotheses))
        rows = [vec[float]([1.0] * (LEVELS * BLUFFS)) for _ in indexes]
        if not self.moves:
            return rows
        alternatives = max(1, len(indexes) - 1)  # the hypotheses that a decoy may imitate
        for level in range(i64(LEVELS)):
            first = [self.moves[0][index][level] for index in indexes]
            rest = [math.prod([move[index][level] for move in self.moves[1:]]) for index in indexes]
            all_first, all_both = sum(first), sum([first[index] * rest[index] for index in indexes])
            for index in indexes:
                row, both = rows[index], first[index] * rest[index]
                row[_style(level, HONEST)] = both
                row[_style(level, DECOY_FIRST)] = (all_first - first[index]) / alternatives * rest[index]
                row[_style(level, RANDOM_FIRST)] = self.moves[0][index][RANDOM] * rest[index]
                row[_style(level, DECOYS_ONLY)] = max(0.0, all_both - both) / alternatives
        return rows

    def card_likelihoods(self, hypothesis: CardTriple) -> vec[float]:
        """Returns, by level, the chance that the player would have laid the hypothesis's cards."""
        chances = vec[float]([1.0] * LEVELS)
        for slot, by_value in self.cards:
            for level in range(i64(LEVELS)):
                chances[level] *= by_value[list(hypothesis)[slot]][level]
        return chances


@final
class OpponentModel:
    """Holds the probability of each style for one player, separately for cameras and for cards."""

    def __init__(self) -> None:
        self._with_cameras = _camera_prior()  # by `_style`
        self._with_cards = vec[float](_CARD_LEVEL_PRIOR)  # by level

    def likelihoods(self, evidence: Evidence) -> dict[CardTriple, float]:
        """Returns the likelihood of the evidence under each hypothesis, averaged over styles."""
        rows = evidence.move_likelihoods()
        return {
            hypothesis: _dot(self._with_cameras, rows[index])
            * _dot(self._with_cards, evidence.card_likelihoods(hypothesis))
            for index, hypothesis in enumerate(evidence.hypotheses)
        }

    def learn(self, evidence: Evidence, truth: CardTriple) -> None:
        """Updates the styles' probabilities, now that the cards have shown which hypothesis was true."""
        moves = evidence.move_likelihoods()[evidence.hypotheses.index(truth)]
        _bayes_update(self._with_cameras, moves, _camera_prior())
        _bayes_update(self._with_cards, evidence.card_likelihoods(truth), vec[float](_CARD_LEVEL_PRIOR))

    def randomness(self) -> float:
        """Returns the probability that the player moves cameras at random."""
        return self._probability(RANDOM, LOOSE, BLUFFS)

    def readability(self, first_move: bool) -> float:
        """Returns how likely a camera move is to point at the cards that the player knows."""
        truthful: i64 = DECOYS_ONLY  # the ways of bluffing before this one make the move honestly
        if first_move:
            truthful = DECOY_FIRST
        return self._probability(SOUND, LEVELS, truthful) + 0.5 * self._probability(LOOSE, SOUND, truthful)

    def _probability(self, from_level: i64, below_level: i64, below_bluff: i64) -> float:
        """Returns the total probability of a block of camera styles."""
        total = 0.0
        for level in range(from_level, below_level):
            for bluff in range(below_bluff):
                total += self._with_cameras[_style(level, bluff)]
        return total


def _style(level: i64, bluff: i64) -> i64:
    return level * BLUFFS + bluff


def _camera_prior() -> vec[float]:
    return vec[float]([level * bluff for level in _CAMERA_LEVEL_PRIOR for bluff in _BLUFF_PRIOR])


def _dot(weights: vec[float], chances: vec[float]) -> float:
    total = 0.0
    for index in range(len(weights)):
        total += weights[index] * chances[index]
    return total


def _bayes_update(weights: vec[float], likelihoods: vec[float], prior: vec[float]) -> None:
    """Replaces `weights` by their posterior, mixed with a little of the prior in case the style changes."""
    total = _dot(weights, likelihoods)
    for index in range(len(weights)):
        posterior = weights[index] * likelihoods[index] / total
        weights[index] = (1 - STYLE_CHANGE_RATE) * posterior + STYLE_CHANGE_RATE * prior[index]
