"""Hints, reviews and puzzles for any game. A move is judged only by what its seat could know."""
