"""Adapts the games to PettingZoo and OpenSpiel. Each toolkit's module needs the extra of that name."""
