"""What all of a server's tables share."""

from dataclasses import dataclass

from reefloch.server.clock import Clock
from reefloch.server.storage import Store
from reefloch.server.thinking import Thinkers
from reefloch.server.timers import Timers


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    timers: Timers
    thinkers: Thinkers
