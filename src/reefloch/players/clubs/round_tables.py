"""Makes the tables of a tournament's round, and lets bots play for those who have gone."""

from functools import partial

from reefloch.games import find_ruleset
from reefloch.players.clubs.club import Club
from reefloch.players.clubs.tournament import SeatedTable, Tournament
from reefloch.protocol.fields import new_key
from reefloch.tables.commands.lobby import stand_in_level
from reefloch.tables.commands.new_tables import tournament_log
from reefloch.tables.live.manager import TableManager
from reefloch.tables.live.session import TableSession
from reefloch.tables.log.entries import Ended, Entry, HandedOver, Removed, Seat, digest


async def open_table(
    manager: TableManager, club: Club, tournament: Tournament, table: SeatedTable
) -> TableSession:
    """Returns a table of the present round.

    A round is stored with its club, and its tables are made from that by whoever needs them first. So a
    server that dies halfway leaves no round half started.
    """
    ruleset = find_ruleset(tournament.game)
    members = [club.members.get(each or "") for each in table.members]
    seats = [
        # Nobody has this key. A member gets their own on taking the seat, and only then is rated.
        Seat(name=each.name, avatar=each.avatar, digest=digest(new_key()))
        if each
        else Seat(bot=stand_in_level(ruleset))
        for each in members
    ]
    unsuited = {
        option.name for option in ruleset.options if not option.suits(len(seats))
    }  # tables vary in size
    options = {name: value for name, value in tournament.options.items() if name not in unsuited}
    log = partial(tournament_log, ruleset, seats, options, tournament.timer, club.id)
    await manager.open_or_create(table.id, log)
    return await manager.open(table.id)


async def let_bot_play(session: TableSession, seat: int, bot: bool) -> None:
    """Hands a person's seat to a bot, or gives it back."""
    table = session.table

    async def decide() -> list[Entry]:
        holder = table.seats[seat]
        settled = table.status == "over" or not holder.digest or seat in table.roster.resigned
        level = stand_in_level(table.ruleset) if bot else None
        return [] if settled or bool(holder.bot) == bot else [HandedOver(seat=seat, bot=level)]

    await session.change(decide)


async def send_away(manager: TableManager, club: Club, member: str) -> None:
    """Takes a member's seat in the present round from them for good, and gives it to a bot."""
    if not club.tournament or not (seated := club.tournament.table_of(member)):
        return
    session = await open_table(manager, club, club.tournament, seated)
    table = session.table

    async def decide() -> list[Entry]:
        holder = table.seats[seated.members.index(member)].digest
        return [Removed(digest=holder, bot=stand_in_level(table.ruleset), guards=True)] if holder else []

    await session.change(decide)


async def stop(session: TableSession) -> None:
    """Ends a game with no result, so that its people can go on to their next table."""

    async def decide() -> list[Entry]:
        return [] if session.table.status == "over" else [Ended(how="stopped")]

    await session.change(decide)
