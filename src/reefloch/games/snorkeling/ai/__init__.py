"""Snorkeling's bots: two scripts, and what the search needs. docs/bots.md explains the methods."""
