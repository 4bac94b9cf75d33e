"""Describes a tournament of bots, and adds up its results. No person plays in one."""
