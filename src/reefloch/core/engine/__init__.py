"""Runs any game: its state, the referee that applies events, and the history of who knows what."""
