"""Tournaments of bots: who enters, and how they did."""
