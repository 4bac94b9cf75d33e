"""Replays and reviews of a table's game."""
