"""Loch Ness for the adapters and for balance studies."""
