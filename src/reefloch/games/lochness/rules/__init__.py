"""The rules of Loch Ness. `board.py` holds a game, and `rounds.py` gives the order of play."""
