"""Helpers for the tests that drive the page in a real browser."""
