"""The rules of Loch Ness. `state.py` holds a game, and `rounds.py` gives the order of play."""
