"""Benchmarks of ratings, tournaments and stored results."""
