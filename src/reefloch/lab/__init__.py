"""Tournaments and balance studies. Names no game."""
