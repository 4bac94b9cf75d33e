"""Who is connected to a table, and for how long the others have been gone."""

from collections.abc import Collection
from typing import Literal

from reefloch.protocol.limits import AWAY_SECONDS
from reefloch.tables.clock import Clock
from reefloch.tables.log.table import Table

_TICK = 0.05  # an alarm may ring this much early


class Presence:
    def __init__(self, clock: Clock, since: float) -> None:
        self._clock = clock
        self._here: set[str] = set()
        self._left_at: dict[str, float] = {}
        # Anyone unheard of counts as gone since then. For a lone server it may be its start, as a table
        # leaves memory only after a minute with no socket.
        self._since = since

    def update(self, here: Collection[str]) -> None:
        self._left_at |= dict.fromkeys(self._here.difference(here), self._clock.now())
        self._here = set(here)

    def of(self, digest: str) -> Literal["here", "gone", "away"]:
        if digest in self._here:
            return "here"
        return "away" if self._seconds_until_away(digest) <= _TICK else "gone"

    def is_host(self, table: Table, digests: Collection[str]) -> bool:
        """Before the start, the people at a table stand in for a host who is away."""
        deserted = table.status == "waiting" and self.of(table.host) == "away"
        return table.host in digests or (deserted and bool(table.held_by(digests)))

    def next_change(self, digests: Collection[str]) -> float | None:
        """Seconds until one of these people, now gone, counts as away."""
        return min((self._seconds_until_away(d) for d in digests if self.of(d) == "gone"), default=None)

    def _seconds_until_away(self, digest: str) -> float:
        return self._left_at.get(digest, self._since) + AWAY_SECONDS - self._clock.now()
