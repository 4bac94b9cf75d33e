"""Works out what a finished game changes for its players and its club."""

from reefloch.players.clubs.club import Club
from reefloch.players.documents import UnitOfWork
from reefloch.players.record.player import credit
from reefloch.tables.log.outcome import Outcome
from reefloch.tables.ports import Changes, Storage


async def changes_for(storage: Storage, outcome: Outcome) -> Changes:
    """Returns what to store together with the move that ends a game. A host hands this to its tables."""
    unit = UnitOfWork(storage)
    for seat, earlier in outcome.earlier.items():
        await credit(unit, earlier, [seat])
    await credit(unit, outcome, list(range(len(outcome.players))))
    club = await unit.find(Club, outcome.club) if outcome.club else None
    if club and (result := club.add_result(outcome)):
        unit.put_result(club, result)
    return unit.changes()
