"""The value networks' weights: one set for two divers, and one for more."""

import json
from functools import cache
from pathlib import Path

from librt.vecs import vec

from reefloch.games.snorkeling.ai.value.network import Network

SCALE = 1000  # weights are stored as whole numbers
TABLES = {"duel": (2,), "crowd": (3, 4, 4, 5, 6, 6)}  # the player counts that each trains on


def path_of(name: str) -> Path:
    return Path(__file__).parent / f"weights-{name}.json"


@cache
def _load(name: str) -> vec[float]:
    return vec[float]([weight / SCALE for weight in json.loads(path_of(name).read_bytes())])


def network_for(players: int) -> Network:
    return Network(_load(next(name for name, counts in TABLES.items() if players in counts)))
