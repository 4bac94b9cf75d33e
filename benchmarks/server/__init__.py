"""Measures real servers on loopback: latency, capacity and durability."""
