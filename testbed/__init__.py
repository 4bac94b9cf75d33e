"""Runs real servers and databases on loopback, for the tests, the benchmarks and CI."""
