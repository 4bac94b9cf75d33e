"""Who is connected to a table, and for how long the others have been gone."""

from collections.abc import Collection
from typing import Literal

from reefloch.protocol.limits import AWAY_SECONDS
from reefloch.server.clock import Clock

_TICK = 0.05  # an alarm may ring this much early


class Presence:
    def __init__(self, clock: Clock, server_started: float) -> None:
        self._clock = clock
        self._here: set[str] = set()
        self._left_at: dict[str, float] = {}
        # A table leaves memory only after a minute with no socket, so anyone unheard of has been gone
        # that long, unless the server is younger than that.
        self._server_started = server_started

    def update(self, here: Collection[str]) -> None:
        self._left_at |= dict.fromkeys(self._here.difference(here), self._clock.now())
        self._here = set(here)

    def of(self, digest: str) -> Literal["here", "gone", "away"]:
        if digest in self._here:
            return "here"
        return "away" if self._seconds_until_away(digest) <= _TICK else "gone"

    def next_change(self, digests: Collection[str]) -> float | None:
        """Seconds until one of these people, now gone, counts as away."""
        return min((self._seconds_until_away(d) for d in digests if self.of(d) == "gone"), default=None)

    def _seconds_until_away(self, digest: str) -> float:
        return self._left_at.get(digest, self._server_started) + AWAY_SECONDS - self._clock.now()
