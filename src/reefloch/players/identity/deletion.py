"""Deletes a player, and erases their name, face and words wherever they are stored.

That takes several transactions. The first notes that it has begun, and the last erases the player. So one
that is cut short is finished at the next start, or when the player next shows up.
"""

import logging
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import partial
from typing import ClassVar

from reefloch.players.career.keys import unproven_id
from reefloch.players.career.player import Player
from reefloch.players.career.tally import PlayerResult, rival_key
from reefloch.players.clubs.club import Club, KeptTournament, StoredClubResult, end_membership
from reefloch.players.documents import Document, UnitOfWork, transact
from reefloch.players.identity.attendance import change_table, open_if_readable
from reefloch.players.identity.shutting_out import list_as
from reefloch.players.strangers import avoidance
from reefloch.protocol.fields import FORMER_PLAYER
from reefloch.protocol.players.results import Result
from reefloch.tables.commands.endings import resign
from reefloch.tables.commands.lobby import with_seat
from reefloch.tables.commands.new_tables import alias_id
from reefloch.tables.log.entries import Entry, Seat
from reefloch.tables.log.erasure import keys_of_person
from reefloch.tables.log.reading import parse_entries
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import Refusal
from reefloch.tables.service import TableService
from reefloch.tables.sharing.addresses import working_for

Names = Mapping[str, set[str]]  # those that the player had, by table

log = logging.getLogger(__name__)


class Deleting(Document):
    """Lists the ids of the players whose deletions have begun, and are not finished."""

    kind: ClassVar[str] = "deleting"
    id: str = "players"
    players: list[str] = []


async def delete(tables: TableService, player: Player) -> None:
    storage = tables.runtime.storage

    async def begin(unit: UnitOfWork) -> None:
        unit.put(Deleting(players=sorted({*await _begun(unit), player.id})))

    with working_for(""):  # or an address that has had its share of storage or memory could delete nobody
        await transact(storage.documents, begin)
        names = await _erase_at_tables(tables, player)
        await transact(storage.documents, partial(_erase_documents, player.id, names))
    await storage.logs.purge()


def _ids_in_games(player: Player) -> set[str]:
    """Returns the ids that stand for a player in logs and results, also where only a browser named them."""
    return {*player.person.ids, *map(unproven_id, player.person.ids)}


async def finish_deletions(tables: TableService) -> None:
    """Finishes the deletions that the end of a server or a tab has cut short."""
    unit = UnitOfWork(tables.runtime.storage.documents)
    try:
        for player in (await unit.find_all(Player, await _begun(unit))).values():
            await delete(tables, player)
    except Refusal as refusal:
        log.warning("A deletion is finished at the next start instead: %s", refusal)


async def refuse_if_begun(tables: TableService, player: Player) -> None:
    """Finishes a player's deletion if one has begun, and then refuses them. They must not build on it."""
    if player.id in await _begun(UnitOfWork(tables.runtime.storage.documents)):
        await delete(tables, player)
        raise Refusal("player_revoked")


async def _begun(unit: UnitOfWork) -> list[str]:
    return (await unit.find(Deleting, Deleting().id) or Deleting()).players


async def _erase_at_tables(tables: TableService, player: Player) -> Names:
    """Takes a player out of every table's seats and log, and returns the names that they had there."""
    storage, ids = tables.runtime.storage, _ids_in_games(player)
    seats = await _tournament_seats(UnitOfWork(storage.documents), player)
    keys: dict[str, set[str]] = {}
    names: dict[str, set[str]] = {}
    for first in reversed([*await storage.logs.tables_of(ids), *seats]):
        table_id: str | None = first
        known: set[str] = set()
        names.setdefault(first, set())  # its results outlive a table that was pruned
        # Up to version 0.2.0, a rematch had a player's keys and name, but not their id.
        while table_id and table_id not in keys and (session := await open_if_readable(tables, table_id)):
            table, stored = session.table, await storage.logs.read(table_id, 1)
            entries = await tables.runtime.bots.run_in_place(parse_entries, stored, 1)
            if not entries:  # it was pruned while it was in memory
                break
            if table_id in seats and not (seat := table.seats[seats[table_id]]).player:
                known.add(seat.digest or "")
            known = keys[table_id] = await tables.runtime.bots.run_in_place(
                keys_of_person, table_id, entries, ids, known
            )
            holders = [
                *table.seats,
                *(each.holder for custody in table.roster.custody for each in custody.stints),
            ]
            names[table_id] = {str(each.name) for each in holders if each and each.digest in known}
            table_id, known = table.rematch, known.copy()
    for table_id, digests in reversed(keys.items()):  # a rematch first, while its keys can still be found
        await change_table(tables, table_id, partial(_leave, digests))
        if session := await open_if_readable(tables, table_id):
            await session.erase(digests)
    return names


async def _tournament_seats(unit: UnitOfWork, player: Player) -> dict[str, int]:
    """Returns a player's seats in their clubs' latest tournaments, by table. Old ones may not name them."""
    return {
        table.id: table.members.index(member.id)
        for club in (await unit.find_all(Club, player.clubs)).values()
        if club.tournament and (member := club.member_of(player.id))
        for tables in club.tournament.rounds
        for table in tables
        if member.id in table.members
    }


def _leave(digests: Collection[str], table: Table) -> list[Entry]:
    """Returns the entries that give up a person's seat, so that nobody waits for them."""
    for seat in table.roster.held_by(digests) if table.status != "over" and not table.closed else []:
        return with_seat(table, seat, Seat()) if table.status == "waiting" else resign(table, seat)
    return []


async def _erase_documents(id: str, known_names: Names, unit: UnitOfWork) -> None:
    player = await unit.find(Player, id) or Player(id=id)
    ids, in_games = player.person.ids, _ids_in_games(player)
    names = defaultdict(set, {table: set(each) for table, each in known_names.items()})
    for played in await unit.results_of(player, PlayerResult):
        if not played.source:
            names[played.table].add(played.seats[played.seat].name)
    names |= {alias_id(table): each for table, each in names.items()}
    for rival, played in await unit.results_at(names, Player, PlayerResult):
        for seat, name in _erase_seats(played, played.rivals, in_games, names[played.table]).items():
            for game in rival.tally.games.values():
                old = rival_key(played.rivals[seat], name)
                game.rename_rival(old, rival_key(None, FORMER_PLAYER), FORMER_PLAYER)
            played.rivals[seat] = None
            unit.put_result(rival, played)
    for club, result in await unit.results_at(names, Club, StoredClubResult):
        if _erase_seats(result, result.players, ids, names[result.table]):
            unit.put_result(club, result)
    for club in (await unit.find_all(Club, [*player.clubs, *player.former_clubs])).values():
        await _erase_in_club(unit, club, ids)
    await list_as(unit, ids, is_out=False)
    await avoidance.forget(unit, player)
    for each in await unit.find_all(Player, ids):
        unit.erase_results(unit.put(Player(id=each)))
    unit.put(Deleting(players=[each for each in await _begun(unit) if each != id]))


def _erase_seats(
    result: Result, players: list[str | None], ids: Collection[str], names: set[str]
) -> dict[int, str]:
    """Erases a player's name and face in a result, and returns the names that stood there, by seat."""
    found = {}
    for number, seat in enumerate(result.seats):
        if not seat.bot and (seat.name in names or (players and players[number] in ids)):
            found[number], seat.name, seat.avatar = seat.name, FORMER_PLAYER, None
    return found


async def _erase_in_club(unit: UnitOfWork, club: Club, ids: Collection[str]) -> None:
    for member in [each.id for each in club.members.values() if each.player in ids]:
        await end_membership(unit, club, member)
    own = {member for member, player in club.former_members.items() if player in ids}
    kept = [each.tournament for each in (await unit.find_all(KeptTournament, club.kept_ids)).values()]
    for named in filter(None, [club.tournament, *kept, *club.past]):
        named.names |= dict.fromkeys(own.intersection(named.names), FORMER_PLAYER)
