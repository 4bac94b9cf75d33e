"""What all games share: the engine, records, and the contract that a game fulfils. It names no game."""
