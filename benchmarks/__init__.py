"""The measurements behind docs/benchmarks.md. Run with `make bench`."""
