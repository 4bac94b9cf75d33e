"""Hints and reviews. A move is judged by what its seat could know. Nothing here names a game."""
