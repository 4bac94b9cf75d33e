"""The only source of time for tables, so that a test can replace it."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from reefloch.core.stopwatch import Stopwatch

READ_EVERY, LONGEST_GAP = 1.0, 3.0  # seconds; a longer gap between two readings is taken for sleep


class Alarm(Protocol):
    """An action that is scheduled for later."""

    def cancel(self) -> None: ...


class Clock:
    """Tells the real time, and schedules on the running event loop."""

    def __init__(self) -> None:
        self._stopwatch = Stopwatch(longest_gap=math.inf)

    def now(self) -> float:
        """Returns monotonic seconds, so that setting the computer's time moves no deadline."""
        return self._stopwatch.read()

    def date(self) -> float:
        """Returns the seconds since 1970, which mean the same after a restart and on other runtimes."""
        return time.time()

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        return _LoopAlarm(self, self.now() + seconds, action)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    @contextmanager
    def leaving_out_sleep(self) -> Iterator[None]:
        """Makes `now` and `after` stand still while the computer sleeps, by reading the time regularly."""
        loop = asyncio.get_running_loop()
        reading = loop.call_soon(lambda: read())

        def read() -> None:
            nonlocal reading
            self.now()
            reading = loop.call_later(READ_EVERY, read)

        self.now()
        self._stopwatch.longest_gap = LONGEST_GAP
        try:
            yield
        finally:
            reading.cancel()
            self._stopwatch.longest_gap = math.inf


class _LoopAlarm:
    """Waits on the event loop, and waits again if the loop's time has run ahead of the clock's."""

    def __init__(self, clock: Clock, due: float, action: Callable[[], object]) -> None:
        self._clock, self._due, self._action = clock, due, action
        self._wait()

    def cancel(self) -> None:
        self._handle.cancel()

    def _wait(self) -> None:
        seconds = max(0.0, self._due - self._clock.now())
        self._handle = asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        if self._clock.now() < self._due:
            self._wait()
        else:
            self.cancel()  # frees the action at once, as the handle and this alarm refer to each other
            self._action()
