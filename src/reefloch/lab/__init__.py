"""Plays many games among bots, for the arena and for balance studies. It names no particular game."""
