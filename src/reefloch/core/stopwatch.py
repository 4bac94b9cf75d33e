"""Measures time without counting a computer's sleep, which the monotonic clock does count on Windows."""

import time


class Stopwatch:
    """Adds up the time between its readings. A gap above `longest_gap` was sleep, and is cut to that."""

    def __init__(self, longest_gap: float) -> None:
        self.longest_gap = longest_gap
        self._last = time.monotonic()
        self._seconds = 0.0

    def read(self) -> float:
        """Returns the seconds since the stopwatch was made."""
        reading = time.monotonic()
        self._seconds += min(reading - self._last, self.longest_gap)
        self._last = reading
        return self._seconds
