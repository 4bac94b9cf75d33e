"""Chance at a table, which comes from the system's randomness."""

import secrets

from reefloch.core.engine.referee import Referee
from reefloch.tables.log.entries import Played

# Never the `random` module's own generator: uvicorn's pings show its output to clients.
SYSTEM_RNG = secrets.SystemRandom()


def played(referee: Referee, move: str | None, late: bool = False) -> Played:
    """Returns the entry for a move and the chance that it causes. With no move, it is the game's set-up."""
    return Played(events=referee.preview(move, SYSTEM_RNG), late=late)
