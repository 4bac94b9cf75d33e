"""Turn timers. They outlive a table's stay in memory, but not the server.

After a restart every timed turn begins afresh, which is why time that the server was down costs nobody.
"""

from collections.abc import Callable
from dataclasses import dataclass

from reefloch.server.clock import Alarm, Clock
from reefloch.server.table import Table


@dataclass
class _Running:
    turn: tuple[int, int] | None  # None until its table has been read
    due: float
    alarm: Alarm
    rung: bool = False


class Timers:
    def __init__(self, clock: Clock, on_late: Callable[[str], object]) -> None:
        self._clock = clock
        self._on_late = on_late
        self._running: dict[str, _Running] = {}

    def start(self, table_id: str, seconds: int, turn: tuple[int, int] | None = None) -> None:
        alarm = self._clock.after(seconds, lambda: self._ring(table_id))
        self._running[table_id] = _Running(turn, self._clock.now() + seconds, alarm)

    def follow(self, table: Table) -> None:
        """Starts a new turn's timer, and leaves a running turn's alone."""
        if table.timer is None:
            return
        turn, running = table.turn(), self._running.get(table.id)
        if running and turn and running.turn in (None, turn):
            running.turn = turn
            return
        if running:
            self._running.pop(table.id).alarm.cancel()
        if turn:
            self.start(table.id, table.timer, turn)

    def seconds_left(self, table_id: str) -> float | None:
        running = self._running.get(table_id)
        return None if running is None else round(max(0.0, running.due - self._clock.now()), 1)

    def is_late(self, table_id: str) -> bool:
        return table_id in self._running and self._running[table_id].rung

    def _ring(self, table_id: str) -> None:
        self._running[table_id].rung = True
        self._on_late(table_id)
