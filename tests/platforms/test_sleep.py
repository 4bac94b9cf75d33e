"""A computer that sleeps while its monotonic clock goes on counting, as on Windows."""

import asyncio
import time

import pytest

from reefloch.client import TableError, create_table, join
from reefloch.protocol import connection
from reefloch.tables.clock import LONGEST_GAP, Clock
from tests.support.server import serving

NIGHT = 8 * 3600


class Computer:
    """Replaces the monotonic clock, for the event loop too, with one that only the test moves."""

    def __init__(self, monkeypatch):
        self.seconds = 0.0
        monkeypatch.setattr(time, "monotonic", lambda: self.seconds)

    async def jump(self, seconds):
        self.seconds += seconds
        for _ in range(3):  # lets the loop run whatever is due
            await asyncio.sleep(0)

    async def run_for(self, seconds):
        for _ in range(int(seconds)):
            await self.jump(1)


def test_an_alarm_waits_through_sleep_and_rings_after_its_time_awake(monkeypatch):
    computer, rung = Computer(monkeypatch), []

    async def night():
        clock = Clock()
        with clock.leaving_out_sleep():
            clock.after(60, lambda: rung.append(clock.now()))
            cancelled = clock.after(60, lambda: rung.append("cancelled"))
            await computer.run_for(20)
            await computer.jump(NIGHT)
            assert (rung, clock.now()) == ([], 20 + LONGEST_GAP)
            cancelled.cancel()
            await computer.run_for(60)

    asyncio.run(night())
    assert rung == [60]


def test_a_running_server_leaves_sleep_out(database, monkeypatch):
    monotonic = time.monotonic
    with serving(database, clock=Clock()) as served:
        before = served.clock.now()
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + NIGHT)
        assert served.clock.now() - before < NIGHT / 2


def test_a_program_keeps_trying_its_server_after_sleep(database, monkeypatch):
    with serving(database) as served:
        seat = join(create_table(served.url, "lochness", 2), "Ann")
    computer, pauses = Computer(monkeypatch), []

    def refuse(*arguments, **settings):
        raise ConnectionRefusedError

    def pause(seconds):
        computer.seconds += seconds if pauses else NIGHT
        pauses.append(seconds)

    monkeypatch.setattr(connection, "connect", refuse)
    monkeypatch.setattr(time, "sleep", pause)
    with seat, pytest.raises(TableError, match="cannot reach"):
        seat.wait_for_turn()
    assert sum(pauses) > connection.RECONNECT_SECONDS - connection.LONGEST_TRY
