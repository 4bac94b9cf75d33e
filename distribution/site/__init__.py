"""Builds the static site. `make site` runs this."""
