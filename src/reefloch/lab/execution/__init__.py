"""Plays a tournament's games, in processes on this machine or on a Dask cluster."""
