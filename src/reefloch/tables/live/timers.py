"""Turn timers. They outlive a table's stay in memory, but not the server.

Time in which nobody could move costs nobody. So a lone server begins every timed turn afresh when it starts.
Several servers count from the turn's entry in the log, or from the end of their last outage if that is later.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from reefloch.tables.clock import Alarm, Clock
from reefloch.tables.log.table import Table


@dataclass
class _Running:
    seconds: int
    began_at: float
    turn: tuple[int, int] | None  # None until its table has been read
    due: float
    alarm: Alarm
    rung: bool


class Timers:
    def __init__(self, clock: Clock, on_late: Callable[[str], object]) -> None:
        self.open_since: float | None = None  # None for a lone server; infinite during an outage
        self._clock = clock
        self._on_late = on_late
        self._running: dict[str, _Running] = {}

    def adopt(self, table_id: str, seconds: int, changed_at: float) -> None:
        """For a table that is not in memory."""
        if table_id not in self._running:
            self._start(table_id, seconds, changed_at, None)

    def follow(self, table: Table) -> None:
        """Starts a new turn's timer, and leaves a running turn's alone."""
        turn, running = table.turn, self._running.get(table.id)
        if running and turn and (running.turn == turn or (running.turn is None and self.open_since is None)):
            running.turn = turn
        elif turn and table.timer:
            self._start(table.id, table.timer, table.turn_began_at, turn)
        elif running:
            self._running.pop(table.id).alarm.cancel()

    def count_from(self, open_since: float) -> None:
        self.open_since = open_since
        for table_id, running in list(self._running.items()):
            self._start(table_id, running.seconds, running.began_at, running.turn)

    def seconds_left(self, table_id: str) -> float | None:
        running = self._running.get(table_id)
        return None if running is None else round(max(0.0, running.due - self._clock.now()), 1)

    def is_late(self, table_id: str) -> bool:
        return table_id in self._running and self._running[table_id].rung and self.open_since != math.inf

    def _start(self, table_id: str, seconds: int, began_at: float, turn: tuple[int, int] | None) -> None:
        if table_id in self._running:
            self._running[table_id].alarm.cancel()
        used = 0.0 if self.open_since is None else self._clock.date() - max(began_at, self.open_since)
        left = seconds - min(max(0.0, used), seconds)
        alarm = self._clock.after(left, lambda: self._ring(table_id))
        self._running[table_id] = _Running(seconds, began_at, turn, self._clock.now() + left, alarm, not left)

    def _ring(self, table_id: str) -> None:
        self._running[table_id].rung = True
        self._on_late(table_id)
