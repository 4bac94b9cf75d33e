"""How bots play Snorkeling. docs/bots.md explains the methods."""
