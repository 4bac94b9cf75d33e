"""Gets bots' moves, off the event loop."""

import asyncio
import logging

from reefloch.bots import make_bot
from reefloch.core.view import View
from reefloch.server.clock import Clock
from reefloch.server.lobby import CHANCE

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, clock: Clock, pause: float) -> None:
        self._clock = clock
        self._pause = pause

    async def choose(self, level: str, view: View) -> str:
        """Takes the same time whatever the hand, so that a quick answer gives nothing away."""
        move, _ = await asyncio.gather(
            asyncio.to_thread(_choose, level, view), self._clock.sleep(self._pause)
        )
        return move


def _choose(level: str, view: View) -> str:
    try:
        return make_bot(level).choose(view)
    except Exception:
        log.exception("The %s bot failed, so a random move is made instead", level)
        return CHANCE.choice(view.legal_moves)
