"""Clubs, their standings and their tournaments."""
