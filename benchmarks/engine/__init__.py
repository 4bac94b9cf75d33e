"""Measures the speed of the engine, the adapters and the arena."""
