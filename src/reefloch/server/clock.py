"""Time, in one place so that tests can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Monotonic, so that setting the computer's time moves no deadline."""

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, action)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
