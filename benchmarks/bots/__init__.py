"""Measures how well the bots play."""
