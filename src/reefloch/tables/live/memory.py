"""Decides whether another table fits in a runtime's memory, and which idle ones must make way."""

from collections.abc import Collection

from reefloch.protocol import limits
from reefloch.tables.live.session import TableSession
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import require


def size_of(table: Table) -> int:
    """Returns the memory that a table takes, counted in events."""
    return limits.TABLE_IN_EVENTS + max(table.length, len(table.referee.history.events))


def is_long(table: Table) -> bool:
    return size_of(table) > limits.TABLE_IN_EVENTS + limits.LONG_GAME


def to_evict_for(table: Table, sessions: Collection[TableSession]) -> list[TableSession]:
    """Returns the first idle sessions whose eviction leaves room for a table. Refuses if that cannot be."""
    evicted = []
    if is_long(table):
        long = [each for each in sessions if is_long(each.table)]
        evicted = _surplus(long, limits.LONG_EVENTS_IN_MEMORY - size_of(table))
    others = [each for each in sessions if each not in evicted]
    return evicted + _surplus(others, limits.EVENTS_IN_MEMORY - size_of(table))


def _surplus(sessions: Collection[TableSession], room: int) -> list[TableSession]:
    excess, evicted = sum(size_of(each.table) for each in sessions) - room, []
    for session in sessions:
        if excess <= 0:
            break
        if not session.in_use:
            evicted.append(session)
            excess -= size_of(session.table)
    require(excess <= 0, "server_full")
    return evicted
