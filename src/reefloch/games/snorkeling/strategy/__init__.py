"""How searching bots play Snorkeling. docs/bots.md explains it."""
