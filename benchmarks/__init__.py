"""Measures the figures that the docs state. Run it with `make bench`."""
