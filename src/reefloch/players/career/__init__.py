"""A player's career: their results, ratings and achievements."""
