"""How searching bots play Loch Ness. docs/bots.md explains it."""
