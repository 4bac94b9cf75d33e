"""The coach at a host's tables: hints, replays, reviews and puzzles."""
