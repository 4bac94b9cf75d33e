"""Joins a backup's logs to those that a browser has, so that every game is kept and none counts twice.

Two logs are of one game if they began with the same entry, whatever their tables' ids. They are the same
course of it as long as their moves agree, whatever else happened at the table, such as a rematch.
"""

from contextlib import suppress

from reefloch.tables.log import entries as e
from reefloch.tables.log.reading import rebuild, refusing_damage
from reefloch.tables.refusal import Refusal
from reefloch.tables.storage import StoredEntry

Log = list[StoredEntry]
_MARK = e.write_entry(e.Duplicated())


def join(ours: dict[str, Log], theirs: dict[str, Log]) -> dict[str, str]:
    """Adds to `ours` what it lacks, and returns the id that each of their tables has there.

    It only ever appends. A log that cannot be read raises a Refusal.
    """
    games: dict[tuple[float, str], list[str]] = {}
    for table, log in ours.items():
        with suppress(Refusal):  # a damaged table of ours is nobody's twin
            games.setdefault(_beginning(table, log), []).append(table)
    ids = {}
    for table, log in sorted(theirs.items(), key=lambda each: _is_marked(each[1])):
        twins = games.setdefault(_beginning(table, log), [])
        ids[table] = _continued(ours, twins, table, log) or _added(ours, twins, table, log)
    return ids


def _continued(ours: dict[str, Log], twins: list[str], table: str, log: Log) -> str | None:
    """Returns the twin that has the same course as a log, after adding any moves that it lacks."""
    for twin in sorted(twins, key=lambda each: each != table):
        if ours[twin][: len(log)] == log:
            return twin
        own, other = _course(twin, ours[twin]), _course(table, log)
        if any(one[1:] != two[1:] for one, two in zip(own, other, strict=False)):
            continue
        if len(other) > len(own) or log[: len(ours[twin])] == ours[twin]:
            had = {(each.at, each.body) for each in ours[twin]}
            later = [each for each in log[other[len(own) - 1][0] :] if (each.at, each.body) not in had]
            try:
                rebuild(twin, longer := _extended(ours[twin], later))
            except Refusal:  # the people at the two tables have parted ways
                continue
            ours[twin] = longer
        return twin
    return None


def _added(ours: dict[str, Log], twins: list[str], table: str, log: Log) -> str:
    """Adds a log as a table of its own, and returns its id. Of a game's tables, the first to end counts."""
    id = e.digest(f"{table} {log[-1]}")[:16] if table in ours else table
    ours[id] = _extended([], log)
    is_over = rebuild(id, ours[id]).status == "over"
    for counting in [each for each in twins if not _is_marked(ours[each])][:1]:
        loser = counting if is_over and rebuild(counting, ours[counting]).status != "over" else id
        ours[loser] = [*ours[loser], StoredEntry(len(ours[loser]) + 1, _MARK, ours[loser][-1].at)]
    twins.append(id)
    return id


def _extended(log: Log, more: Log) -> Log:
    """Returns a log with more entries. Marks are left out, as each browser decides what counts."""
    unmarked = (each for each in more if each.body != _MARK)
    return [*log, *(each._replace(number=number) for number, each in enumerate(unmarked, len(log) + 1))]


def _is_marked(log: Log) -> bool:
    return any(each.body == _MARK for each in log)


def _beginning(table: str, log: Log) -> tuple[float, str]:
    with refusing_damage(table):
        return log[0].at, getattr(e.read_entry(log[0].body), "code", "")


def _course(table: str, log: Log) -> list[tuple[int, float, str, list[str]]]:
    """Returns the number, date, kind and events of each entry that changed the game."""
    with refusing_damage(table):
        entries = [(each, e.read_entry(each.body)) for each in log]
    return [
        (stored.number, stored.at, entry.kind, entry.events if isinstance(entry, e.Played) else [])
        for stored, entry in entries
        if isinstance(entry, e.Created | e.GameEntry)
    ]
