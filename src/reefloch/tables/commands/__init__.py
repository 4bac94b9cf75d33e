"""Decides which entries a command adds to the log, or refuses it. Nothing here changes a table."""
