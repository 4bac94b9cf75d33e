"""Keeps one person one player: their keys, renames, merges, returns on a new device, and deletion."""
