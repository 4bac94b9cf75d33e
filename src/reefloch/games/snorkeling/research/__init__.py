"""Snorkeling for the adapters and for balance studies."""
