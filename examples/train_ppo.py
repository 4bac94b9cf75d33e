"""Goes the whole way with MaskablePPO: trains, saves, plays in the arena, and sits at a table.

It needs `pip install ".[pettingzoo]" sb3-contrib tqdm`.

python examples/train_ppo.py [--steps N] [--table INVITATION]

Afterwards `examples/ppo_bot.py:bot` is a bot for `reefloch arena`, `reefloch play --bot` and `reefloch sit`.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from ppo_bot import MODEL, features, lead
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from reefloch.adapters.gymnasium import env

OPPONENTS = ["easy", "medium"] * 16  # one game against each runs at a time
STEP_REWARD = 0.15  # for each point of lead gained, as the result alone comes too late to learn from quickly
BOT = f"{Path(__file__).with_name('ppo_bot.py')}:bot"


class Training(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Shows the agent its features, and rewards it for each step by which it gains on its rival."""

    def __init__(self, opponent: str) -> None:
        super().__init__(env("snorkeling", 2, opponents=opponent))
        self.observation_space = gymnasium.spaces.Box(-9, 9, self.reset()[0].shape, np.float32)

    def reset(self, **settings: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.env.reset(**settings)
        self.lead = lead(seen)
        return features(seen), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self.env.step(action)
        before, self.lead = self.lead, self.lead if terminated else lead(seen)
        return features(seen), float(reward) + STEP_REWARD * (self.lead - before), terminated, truncated, info


def reefloch(*arguments: str) -> None:
    print("\nreefloch", *arguments, flush=True)
    subprocess.run([sys.executable, "-m", "reefloch", *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=600_000)
    parser.add_argument("--table", help="the invitation to a two-player table of Snorkeling")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the network is too small to gain from more
    games = DummyVecEnv([lambda level=level: Training(level) for level in OPPONENTS])
    model = MaskablePPO(
        "MlpPolicy",
        games,
        learning_rate=lambda left: 0.002 * left,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=0.98,
        gae_lambda=0.9,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=1,
    )
    model.learn(arguments.steps, progress_bar=True).save(MODEL)
    for level in ("easy", "medium"):
        reefloch("arena", "snorkeling", BOT, level, "--games", "400", "--seed", "1")
    if arguments.table:
        reefloch("sit", arguments.table, BOT, "--name", "PPO")


if __name__ == "__main__":
    main()
