"""A player's record: their results, ratings and achievements."""
