"""Answers a game designer's questions about balance, by having bots play the game many times."""
