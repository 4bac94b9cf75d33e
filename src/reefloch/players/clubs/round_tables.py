"""Makes the tables of a tournament's round, and changes them as the club's commands call for.

Such a change comes before the club's own is stored, and is harmless if repeated. So if either is refused, the
same request can be sent again. An organiser may be someone's rival, so their word never changes a rated game
that its players have taken up: it goes on at its table, whatever becomes of its points.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from reefloch.games import find_ruleset
from reefloch.players.career.player import find_players
from reefloch.players.clubs.club import Club
from reefloch.players.clubs.commands import running_tournament
from reefloch.players.clubs.tournament import SeatedTable
from reefloch.players.documents import UnitOfWork
from reefloch.protocol.fields import new_key
from reefloch.tables.commands.lobby import stand_in_level
from reefloch.tables.commands.new_tables import tournament_log
from reefloch.tables.commands.people import removal
from reefloch.tables.live.manager import TableManager
from reefloch.tables.live.session import TableSession
from reefloch.tables.log.entries import UNISSUED, Authority, Ended, Entry, HandedOver, Seat
from reefloch.tables.log.fairness import is_protected
from reefloch.tables.log.table import Table
from reefloch.tables.names import free_avatar
from reefloch.tables.refusal import Refusal
from reefloch.tables.service import TableService


async def open_table(manager: TableManager, club: Club, table: SeatedTable) -> TableSession:
    """Returns a table of the present round.

    A round is stored with its club, and its tables are made from that by whoever needs them first. So a
    server that dies halfway leaves no round half started.
    """
    tournament = running_tournament(club)
    ruleset = find_ruleset(tournament.game)
    members = [club.members.get(each or "") for each in table.members]
    seats: list[Seat] = []
    for each in members:
        if each is None:
            seats.append(Seat(bot=stand_in_level(ruleset)))
            continue
        avatar = free_avatar(each.avatar, [seat.avatar for seat in seats])
        seats.append(Seat(name=each.name, avatar=avatar, player=each.player, digest=UNISSUED + new_key()))
    # Tables vary in size.
    unsuited = {option.name for option in ruleset.options if not option.suits(len(seats))}
    options = {name: value for name, value in tournament.options.items() if name not in unsuited}
    log = partial(tournament_log, ruleset, seats, options, tournament.timer, tournament.rated, club.id)
    await manager.open_or_create(table.id, log)
    return await manager.open(table.id)


async def members_without_seat(tables: TableService, club: Club) -> set[str]:
    """Returns the restored members whose seat in the present round has stayed with their earlier player."""
    holders: dict[str, str] = {}  # the players' ids, by member
    for seated in club.tournament.unfinished if club.tournament else []:
        with suppress(Refusal):  # a damaged table or a full server must not hold up the club
            session = tables.manager.sessions.get(seated.id) or await open_table(tables.manager, club, seated)
            seats = zip(seated.members, session.table.seats, session.table.roster.custody, strict=True)
            for id, seat, custody in seats:
                member = club.members.get(id or "")
                was_taken = seat.digest and not seat.digest.startswith(UNISSUED) and len(custody.stints) == 1
                if member and was_taken and seat.player and seat.player != member.player:
                    holders[member.id] = seat.player
    # The two ids may be of players who have been merged since.
    players = await find_players(UnitOfWork(tables.runtime.storage.documents), holders.values())
    return {
        member
        for member, id in holders.items()
        if id in players and players[id].id != club.members[member].player
    }


async def let_bot_play(manager: TableManager, club: Club, member: str, bot: bool, own_will: bool) -> None:
    """Hands a member's seat in the present round to a bot, or gives it back."""

    def decide(table: Table, seat: int) -> list[Entry]:
        holder, custody = table.seats[seat], table.roster.custody[seat]
        settled = table.status == "over" or seat in table.roster.resigned or custody.awaits_round
        if settled or len(custody.stints) > 1 or not holder.digest or bool(holder.bot) == bot:
            return []
        if not own_will and _is_at_stake(table, seat):
            return []
        by: Authority = "holder" if own_will and custody.stint.has_played else "others"
        return [HandedOver(seat=seat, bot=stand_in_level(table.ruleset) if bot else None, by=by)]

    await _change_seat(manager, club, member, decide)


async def finish_for_restored(manager: TableManager, club: Club, member: str) -> None:
    """Lets a bot finish a restored member's casual game, unless that would forfeit it after a missed turn."""

    def decide(table: Table, seat: int) -> list[Entry]:
        if table.rated or table.status == "over" or table.seats[seat].bot or seat in table.roster.missed:
            return []
        return [HandedOver(seat=seat, bot=stand_in_level(table.ruleset), by="others")]

    await _change_seat(manager, club, member, decide)


async def send_away(manager: TableManager, club: Club, member: str) -> None:
    """Takes a member's seat in the present round from them for good, and gives it to a bot."""

    def decide(table: Table, seat: int) -> list[Entry]:
        holder = table.seats[seat].digest
        if holder is None or _is_at_stake(table, seat):
            return []
        return [removal(table, holder)]

    await _change_seat(manager, club, member, decide)


async def stop(manager: TableManager, club: Club, table_id: str) -> None:
    """Ends a game of the present round with no result, so that its people can go on to their next table."""

    def decide(table: Table) -> list[Entry]:
        has_begun = any(stint.has_played for custody in table.roster.custody for stint in custody.stints)
        return [] if table.status == "over" or (table.rated and has_begun) else [Ended(how="stopped")]

    for seated in club.tournament.unfinished if club.tournament else []:
        if seated.id == table_id:
            await _change(manager, club, seated, decide)


def _is_at_stake(table: Table, seat: int) -> bool:
    return table.rated and table.roster.custody[seat].stint.has_played and is_protected(table, seat)


async def _change_seat(
    manager: TableManager, club: Club, member: str, decide: Callable[[Table, int], list[Entry]]
) -> None:
    if club.tournament and (seated := club.tournament.table_of(member)):
        await _change(manager, club, seated, lambda table: decide(table, seated.members.index(member)))


async def _change(
    manager: TableManager, club: Club, seated: SeatedTable, decide: Callable[[Table], list[Entry]]
) -> None:
    async def entries() -> list[Entry]:
        return decide(session.table)

    try:
        session = await open_table(manager, club, seated)
        await session.change(entries)
    except Refusal as refusal:
        if refusal.code != "damaged_table":  # nobody can play there, and it must not hold up the club
            raise
