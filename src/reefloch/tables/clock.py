"""The only source of time for tables, so that a test can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    """An action that is scheduled for later."""

    def cancel(self) -> None: ...


class Clock:
    """Tells the real time, and schedules on the running event loop."""

    def now(self) -> float:
        """Returns monotonic seconds, so that setting the computer's time moves no deadline."""
        return time.monotonic()

    def date(self) -> float:
        """Returns the seconds since 1970, which mean the same after a restart and on other hosts."""
        return time.time()

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, action)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
