"""Rate limits, kept as token buckets."""

from collections import OrderedDict
from collections.abc import Hashable

from reefloch.protocol.limits import Rate
from reefloch.tables.clock import Clock
from reefloch.tables.refusal import require

MOST_REMEMBERED = 20_000  # clients; beyond that, the longest idle are forgotten


class RateLimiter:
    """Holds each of many clients to one rate."""

    def __init__(self, rate: Rate, clock: Clock, refusal: str = "too_fast") -> None:
        self._rate = rate
        self._clock = clock
        self._refusal = refusal
        self._used: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()  # how much, and when

    def spend(self, client: Hashable = None, cost: int = 1) -> None:
        """Charges a client, or refuses if that would pass its limit. A negative cost is a refund."""
        now = self._clock.now()
        used, then = self._used.get(client, (0.0, now))
        used = max(0.0, used - (now - then) * self._rate.per_second) + cost
        require(used <= self._rate.burst, self._refusal)
        self._used[client] = used, now
        self._used.move_to_end(client)
        if len(self._used) > MOST_REMEMBERED:
            self._used.popitem(last=False)
