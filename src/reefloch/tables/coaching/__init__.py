"""The coach at a runtime's tables: hints, replays, reviews and puzzles."""
