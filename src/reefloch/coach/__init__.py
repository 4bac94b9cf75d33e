"""Hints and reviews for any game. A move is judged only by what its seat could know."""
