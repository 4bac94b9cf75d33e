"""What all of a server's tables share."""

from dataclasses import dataclass

from reefloch.server.runtime.bot_pool import BotPool
from reefloch.server.storage import Store
from reefloch.tables.clock import Clock
from reefloch.tables.live.timers import Timers


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    timers: Timers
    thinkers: BotPool
