"""How bots play Loch Ness. docs/bots.md explains the methods."""
