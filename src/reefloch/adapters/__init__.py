"""Adapts the games to Gymnasium, PettingZoo and OpenSpiel, and makes a bot of a trained policy.

OpenSpiel's module needs the extra of that name, and the rest need the extra `pettingzoo`.
"""

from reefloch.adapters.policies import as_bot, observe

__all__ = ["as_bot", "observe"]
