"""Time, in one place so that tests can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Monotonic, so that setting the computer's time moves no deadline."""
        return time.monotonic()

    def date(self) -> float:
        """For the log, which other servers read too."""
        return time.time()

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, action)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
