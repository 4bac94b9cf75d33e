"""Learns two-player Snorkeling through PettingZoo: a linear soft-max policy, by REINFORCE, against random.

python examples/learner.py [GAMES]
"""

import sys

import numpy as np
from numpy.typing import NDArray

from reefloch.adapters.pettingzoo import env

Array = NDArray[np.float64]
LEARNING_RATE = 0.01

games = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
table, rng = env("snorkeling", players=2), np.random.default_rng(0)
weights = np.zeros((len(table.moves), sum(np.prod(shape) for shape in table.sections.values())))


def play(seed: int) -> tuple[float, Array]:
    """Plays a game, and returns the learner's reward and the gradient that makes its moves likelier."""
    table.reset(seed=seed)
    result, gradient = 0.0, np.zeros_like(weights)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            result = reward if agent == "player_0" else result
            table.step(None)
        elif agent != "player_0":
            table.step(rng.choice(legal))
        else:
            logits = weights[legal] @ seen["observation"]
            odds = np.exp(logits - logits.max())
            chosen = rng.multinomial(1, odds / odds.sum())
            gradient[legal] += np.outer(chosen - odds / odds.sum(), seen["observation"])
            table.step(legal[chosen.argmax()])
    return result, gradient


baseline = 0.0  # a running mean of the reward; subtracting it reduces the gradient's variance
for seed in range(games):
    result, gradient = play(seed)
    weights += LEARNING_RATE * (result - baseline) * gradient
    baseline += 0.01 * (result - baseline)

wins = np.array([play(games + seed)[0] > 0 for seed in range(max(2, games // 3))])
error = 1.96 * wins.std(ddof=1) / np.sqrt(len(wins))
print(f"After {games} games it beats random in {wins.mean():.1%} ± {error:.1%} of {len(wins)} new ones.")
