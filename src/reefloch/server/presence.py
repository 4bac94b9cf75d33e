"""Who is connected to a table, and for how long the others have been gone."""

from collections.abc import Callable, Collection
from typing import Literal

from reefloch.protocol.limits import AWAY_SECONDS
from reefloch.server.clock import Clock


class Presence:
    def __init__(self, clock: Clock, server_started: float, on_change: Callable[[], object]) -> None:
        self._clock = clock
        self._on_change = on_change
        self._here: set[str] = set()
        self._left_at: dict[str, float] = {}
        # A table leaves memory only after a minute with no socket, so anyone unheard of has been gone
        # that long, unless the server is younger than that.
        self._server_started = server_started
        if (young := server_started + AWAY_SECONDS - clock.now()) > 0:
            clock.after(young, on_change)

    def update(self, here: Collection[str]) -> None:
        if left := self._here.difference(here):
            self._left_at |= dict.fromkeys(left, self._clock.now())
            self._clock.after(AWAY_SECONDS, self._on_change)
        self._here = set(here)

    def of(self, digest: str) -> Literal["here", "gone", "away"]:
        if digest in self._here:
            return "here"
        gone_for = self._clock.now() - self._left_at.get(digest, self._server_started)
        return "away" if gone_for >= AWAY_SECONDS - 0.05 else "gone"  # an alarm may ring a tick early
