"""Reads and writes a game's record."""
