"""Joins two places in a club that prove to be one person's, and parts them again."""

from collections.abc import Collection

from reefloch.players.clubs.club import Club, Member, StoredClubResult
from reefloch.players.documents import UnitOfWork


async def join_places(unit: UnitOfWork, club: Club, one: Member, other: Member) -> tuple[Member, Member]:
    """Makes one place of two, with the points and the role of both. Returns the one kept, and the other."""
    running = club.tournament if club.tournament and club.tournament.status != "over" else None
    if running and running.has_seated(other.id) and not running.has_seated(one.id):
        one, other = other, one
    await move_results(unit, club, other.id, one.id)
    one.organiser |= other.organiser
    if running and other.id in running.present and one.id not in running.present:
        running.present.append(one.id)
    club.remove(other.id)
    return one, other


async def move_results(
    unit: UnitOfWork, club: Club, old: str, new: str, tables: Collection[str] | None = None
) -> None:
    """Moves a member's points, or those of some tables, to another. Of two in one game the worse stays."""
    for result in await unit.results_of(club, StoredClubResult):
        if old not in result.points or (tables is not None and result.table not in tables):
            continue
        club.count(result, 0 if result.void else -1)
        both = [each for each in (old, new) if each in result.points]
        won = all(each in result.winners for each in both)
        result.points[new] = min(result.points.pop(each) for each in both)
        result.winners = [each for each in result.winners if each not in both] + [new] * won
        club.count(result, 0 if result.void else 1)
        unit.put_result(club, result)
