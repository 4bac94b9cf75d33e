"""Measures whether what the coach says is true."""
