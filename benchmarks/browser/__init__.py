"""Benchmarks of the static site, in Chromium. They need `make site` first."""
