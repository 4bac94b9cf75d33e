"""Builds what players get: the static site, and the app."""
