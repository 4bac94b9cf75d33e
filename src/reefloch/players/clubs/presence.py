"""Says which members are here, and what they may do while no organiser is."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import ClassVar

from reefloch.players.clubs.club import Club
from reefloch.players.clubs.round_tables import members_without_seat, open_table
from reefloch.players.documents import Document, UnitOfWork, transact
from reefloch.protocol import clubs as c
from reefloch.tables.service import TableService

HERE_SECONDS = 60  # for how long after they were last seen a member counts as here
SLOW_TURN = 24 * 3600  # with a timer this long, people come only to move, and nobody has gone by being away


class Visits(Document):
    """Holds when each member of a club was last seen. That changes far more often than the club does."""

    kind: ClassVar[str] = "visits"
    has_many_writers: ClassVar[bool] = True
    seen: dict[str, float] = {}


async def members_here(tables: TableService, club: Club, looking: Collection[str]) -> set[str]:
    """Notes that those who are `looking` are here, and returns everyone who is at the club or its tables."""
    # Another server does not say when someone left, so being seen there counts as a visit.
    seen = {*looking, *await _at_other_servers(tables, club)}
    visit = partial(_visit, club.id, seen, tables.runtime.clock.date())
    return {*await transact(tables.runtime.storage.documents, visit), *_at_open_tables(tables, club)}


def is_unattended(club: Club, here: Collection[str]) -> bool:
    """Whether a tournament has begun and most of its people are here, but no organiser is."""
    tournament = club.tournament
    if not (tournament and tournament.rounds) or tournament.status == "over":
        return False
    if tournament.timer and tournament.timer >= SLOW_TURN:
        return False
    most_are_here = 2 * sum(each in here for each in tournament.present) > len(tournament.present)
    return most_are_here and not any(each.organiser and each.id in here for each in club.members.values())


async def may_stand_in(tables: TableService, club: Club, member: str, command: c.AnyClubCommand) -> bool:
    """Whether a member may give an organiser's command, so that an unattended tournament goes on."""
    if not isinstance(command, c.StartRound | c.CheckIn | c.VoidResult) or not club.tournament:
        return False
    if isinstance(command, c.CheckIn) and (command.present or command.member == member):
        return False
    here = await members_here(tables, club, [member])
    if isinstance(command, c.CheckIn):
        is_needed = command.member not in here
    elif isinstance(command, c.VoidResult):
        is_needed = await _may_void(tables, club, member, command.table, here)
    else:
        is_needed = True
    return is_needed and is_unattended(club, here)


async def _may_void(tables: TableService, club: Club, member: str, table_id: str, here: set[str]) -> bool:
    """Whether a member may void a stalled game that no bot may finish, and would not escape a loss by it."""
    tournament = club.tournament
    if not (tournament and tournament.rated):
        return False
    seated = next((each for each in tournament.unfinished if each.id == table_id), None)
    can_move = here - await members_without_seat(tables, club)
    if seated is None or can_move.issuperset(seated.people):
        return False
    if member not in seated.people:
        return True
    if len(tournament.rounds[-1]) > 1:  # then it is for someone from another table to decide
        return False
    points = (await open_table(tables.manager, club, seated)).table.referee.state.scores
    scores = {id: score for id, score in zip(seated.members, points, strict=True) if id in here}
    return scores[member] == max(scores.values())


def _table_ids(club: Club) -> set[str]:
    seated = club.tournament.rounds[-1] if club.tournament and club.tournament.rounds else []
    return {*club.tables, *(each.id for each in seated)}


def _at_open_tables(tables: TableService, club: Club) -> Iterator[str]:
    """Yields the members who are at a table that this server has open, or left it less than a minute ago."""
    for session in filter(None, map(tables.manager.sessions.get, _table_ids(club))):
        roster, presence = session.table.roster, session.audience.presence
        for digest in filter(presence.was_just_here, roster.members()):
            if member := club.member_of(roster.owner(digest)):
                yield member.id


async def _at_other_servers(tables: TableService, club: Club) -> set[str]:
    """Returns the members who are at a table that only other servers have open."""
    connected = tables.runtime.peers.connected
    ids = _table_ids(club).intersection(connected).difference(tables.manager.sessions)
    snapshots = await tables.manager.snapshots(ids)
    players = {each.roster.owner(digest) for each in snapshots for digest in connected[each.id]}
    return {member.id for member in map(club.member_of, players) if member}


async def _visit(id: str, members: Collection[str], now: float, unit: UnitOfWork) -> set[str]:
    """Returns who is here. These members' visits are stored only once one of their last is getting old."""
    visits = await unit.find(Visits, id) or Visits(id=id)
    here = {each: at for each, at in visits.seen.items() if now - at < HERE_SECONDS}
    if any(now - here.get(each, 0) >= HERE_SECONDS / 2 for each in members):
        here |= dict.fromkeys(members, now)
        unit.put(Visits(id=id, seen=here))
    return set(here)
