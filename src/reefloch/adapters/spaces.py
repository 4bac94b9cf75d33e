"""The Gymnasium space of a seat's observations, which PettingZoo uses too."""

import numpy as np
from gymnasium import spaces

from reefloch.adapters.translation import Translation


def observation_space(translation: Translation) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (translation.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(translation.moves.texts),), np.int8),
    )
