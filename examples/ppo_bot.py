"""The model that train_ppo.py has saved in the current folder, as a bot for two-player Snorkeling."""

import math
from functools import cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO

from reefloch.adapters import as_bot
from reefloch.adapters.gymnasium import env

MODEL = "snorkeling-ppo.zip"
SHAPES = env("snorkeling", 2, opponents="easy").sections
ENDS = np.cumsum([math.prod(shape) for shape in SHAPES.values()])
SECTIONS = {name: slice(end - math.prod(SHAPES[name]), end) for name, end in zip(SHAPES, ENDS, strict=True)}
MOST_SCORE = 11  # what the observation divides a score by

Array = NDArray[np.float32]


def own_first(seen: dict[str, Any], section: str) -> Array:
    """Returns a section that has a row for each seat, with the agent's row first."""
    rows: Array = seen["observation"][SECTIONS[section]].reshape(2, -1)
    return rows if seen["observation"][0] else rows[::-1]


def lead(seen: dict[str, Any]) -> float:
    """Returns by how many points the agent would lead if the round ended now."""
    own, rival = MOST_SCORE * own_first(seen, "scores")[:, 0] + own_first(seen, "depth").argmax(axis=1)
    return float(own - rival)


def features(seen: dict[str, Any]) -> Array:
    """Returns what the network sees. It is the same from either seat, which halves what there is to learn."""
    tensor = seen["observation"]
    hand = 3 * tensor[SECTIONS["hand"]].reshape(5, 5)  # copies, by colour and value
    counts = [hand.ravel(), hand.sum(axis=0), hand.sum(axis=1), [hand.sum() / 5, lead(seen) / 4]]
    table = [tensor[SECTIONS[name]] for name in ("centre", "has_played")]
    divers = [own_first(seen, name).ravel() for name in ("depth", "scores", "hand_size", "placed_on")]
    return np.concatenate([*counts, *table, *divers], dtype=np.float32)


@cache
def model() -> Any:
    torch.set_num_threads(1)  # the arena already plays a game on each core
    return MaskablePPO.load(MODEL)


def policy(seen: dict[str, Any]) -> int:
    action, _ = model().predict(features(seen), action_masks=seen["action_mask"], deterministic=True)
    return int(action)


bot = as_bot(policy)
