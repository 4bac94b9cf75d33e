"""Answers the requests about clubs. To anyone but a member, a club does not exist."""

import secrets
from functools import partial

from reefloch.players.career.joining import UnderWay
from reefloch.players.career.keys import player_id
from reefloch.players.career.player import Player, authenticate
from reefloch.players.clubs import commands, restoring, round_tables
from reefloch.players.clubs.club import (
    Club,
    Member,
    StoredClubResult,
    club_or_empty,
    end_membership,
    keep_organiser,
)
from reefloch.players.clubs.pages import for_screen, members_page
from reefloch.players.clubs.presence import may_stand_in
from reefloch.players.documents import UnitOfWork, transact
from reefloch.players.identity.attendance import games_under_way
from reefloch.players.identity.seat_keys import take_round_seat
from reefloch.protocol import clubs as c
from reefloch.protocol import limits
from reefloch.protocol.bodies import Identifier
from reefloch.protocol.fields import new_key
from reefloch.tables.commands.chance import SYSTEM_RNG
from reefloch.tables.log.entries import digest
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService


class ClubService:
    """Serves a runtime's clubs. A method that says no raises Refusal."""

    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._manager = tables.manager
        self._documents = tables.runtime.storage.documents

    async def create(self, body: c.NewClub) -> Identifier:
        """Starts a club."""
        id = digest(f"club of {player_id(body.key)} {body.request}")[:16]

        async def create(unit: UnitOfWork) -> None:
            player = await authenticate(unit, body.key)
            if not await unit.find(Club, id):
                club = unit.put(Club(id=id, name=body.name))
                commands.admit(club, player).organiser = True
                await _enrol(unit, player, club)

        await transact(self._documents, create)
        return Identifier(id=id)

    async def read_invitation(self, id: str, body: c.ReadInvitation) -> c.ClubInvitation:
        """Names the club that an invitation is for."""
        club = await club_or_empty(UnitOfWork(self._documents), id)
        restored = commands.check_invitation(club, body.invitation)
        return c.ClubInvitation(
            id=id,
            name=club.name,
            restores=restored.name if restored else None,
            avatar=restored.avatar if restored else None,
            avatars=sorted({each.avatar for each in club.members.values() if each.avatar}),
        )

    async def page(self, id: str, body: c.VisitClub) -> c.ClubPage:
        """Returns all that a club's page shows."""
        unit = UnitOfWork(self._documents)
        if body.key:
            club, you = await _membership(unit, id, body.key)
        else:
            club, you = await club_or_empty(unit, id), None
            require(club.members and secrets.compare_digest(club.screen, body.screen or ""), "no_such_club")
        page = await members_page(self._tables, club, [you.id] if you else [], body.tournament)
        return page.model_copy(update={"you": you.id}) if you else for_screen(page)

    async def carry_out(self, id: str, body: c.ClubCommand) -> c.ClubAnswer:
        """Changes a club."""
        command = body.command
        if isinstance(command, c.JoinClub):
            under_way = await games_under_way(self._tables, body.key)
            await transact(self._documents, partial(self._join, id, body.key, command, under_way))
            club, member = await _membership(UnitOfWork(self._documents), id, body.key)
            if member.id in await round_tables.members_without_seat(self._tables, club):
                await round_tables.finish_for_restored(self._manager, club, member.id)
            return c.ClubAnswer()
        club, sender = await _membership(UnitOfWork(self._documents), id, body.key)
        if isinstance(command, c.TakeSeat):
            return await self._take_seat(club, sender, body.key)
        answer = c.ClubAnswer(invitation=new_key() if isinstance(command, c.RestoreMember) else None)
        if isinstance(command, c.OpenTable):
            commands.require_board(command.table.game)
            answer.table = (await self._tables.create_table(command.table, club=id)).id
        stands_in = not sender.organiser and await may_stand_in(self._tables, club, sender.id, command)
        while True:
            await self._change_table(club, _as_organiser(sender) if stands_in else sender, command)
            change = partial(self._change, club, body, stands_in, answer)
            if await transact(self._documents, change):
                return answer
            club, sender = await _membership(UnitOfWork(self._documents), id, body.key)

    async def _join(
        self, id: str, key: str, command: c.JoinClub, under_way: UnderWay, unit: UnitOfWork
    ) -> None:
        player, club = await authenticate(unit, key), await club_or_empty(unit, id)
        is_member = club.member_of(player.id) is not None
        try:
            restored = commands.check_invitation(club, command.invitation)
        except Refusal:
            if not is_member:  # for a member, it is a repeat of a link that works once, or an outdated one
                raise
            return
        if restored:
            await restoring.restore(
                unit, club, restored, player, under_way, self._tables.runtime.clock.date()
            )
        elif not is_member:
            commands.admit(club, player)
            await keep_organiser(unit, club)
        await _enrol(unit, player, club)

    async def _change_table(self, club: Club, sender: Member, command: c.AnyClubCommand) -> None:
        """Does a command's part at a table of the present round, if it has one."""
        match command:
            case c.CheckIn():
                member = commands.member_named(club, sender, command.member)
                await self._let_bot_play(club, member, not command.present, own_will=member is sender)
            case c.RemoveMember():
                member = commands.member_named(club, sender, command.member)
                if member is sender:
                    await self._let_bot_play(club, member, bot=True, own_will=True)
                else:
                    await round_tables.send_away(self._manager, club, member.id)
            case c.VoidResult():
                require(sender.organiser, "organiser_only")
                await round_tables.stop(self._manager, club, command.table)

    async def _let_bot_play(self, club: Club, member: Member, bot: bool, own_will: bool) -> None:
        """Hands a member's seat to a bot, or back. A restored member can neither give it up nor take it."""
        has_seat = member.id not in await round_tables.members_without_seat(self._tables, club)
        if bot or has_seat:
            await round_tables.let_bot_play(self._manager, club, member.id, bot, own_will and has_seat)

    async def _change(
        self, before: Club, body: c.ClubCommand, stands_in: bool, answer: c.ClubAnswer, unit: UnitOfWork
    ) -> bool:
        """Does a command's part in the club. Returns False instead if a round has begun since `before`."""
        club, sender = await _membership(unit, before.id, body.key)
        sender, command = _as_organiser(sender) if stands_in else sender, body.command
        if not _tables_in_play(club) <= _tables_in_play(before):
            return False
        match command:
            case c.OpenTable() if answer.table:
                club.tables = [*club.tables, answer.table][-limits.CLUB_TABLES :]
            case c.CheckIn():
                member = commands.member_named(club, sender, command.member)
                commands.check_in(club, member, command.present)
            case c.RemoveMember():
                member = commands.member_named(club, sender, command.member)
                if member is not sender:
                    club.renew_links()  # which they know
                await end_membership(unit, club, member.id)
            case _:
                require(sender.organiser, "organiser_only")
                await self._organise(club, sender, command, answer, unit)
        return True

    async def _organise(
        self, club: Club, sender: Member, command: c.AnyClubCommand, answer: c.ClubAnswer, unit: UnitOfWork
    ) -> None:
        match command:
            case c.RestoreMember() if answer.invitation:
                commands.member_named(club, sender, command.member).restoring = digest(answer.invitation)
            case c.SetOrganiser():
                member = commands.member_named(club, sender, command.member)
                commands.set_organiser(club, member, command.organiser)
                await keep_organiser(unit, club)
            case c.RenewLinks():
                club.renew_links()
            case c.VoidResult():
                await _void(unit, club, command.table)
            case c.StartSeason():
                commands.start_season(club, command.season)
            case c.PlanTournament():
                commands.plan(unit, club, command)
            case c.StartRound():
                runtime = self._tables.runtime
                await runtime.bots.run_in_place(
                    commands.start_round, club, command.round, runtime.clock.date(), SYSTEM_RNG
                )
            case c.AddRound():
                commands.add_round(club, command.rounds)
            case c.EndTournament():
                commands.end_tournament(club)

    async def _take_seat(self, club: Club, member: Member, key: str) -> c.ClubAnswer:
        tournament = commands.running_tournament(club)
        if (table := tournament.table_of(member.id)) is None:
            raise Refusal("not_seated")
        session = await round_tables.open_table(self._manager, club, table)
        seat = table.members.index(member.id)
        require(session.table.seats[seat].digest, "not_seated")
        return c.ClubAnswer(table=table.id, key=await take_round_seat(self._documents, key, session, seat))


async def _membership(unit: UnitOfWork, id: str, key: str) -> tuple[Club, Member]:
    player, club = await authenticate(unit, key), await unit.find(Club, id)
    if club is None or (member := club.member_of(player.id)) is None:
        raise Refusal("no_such_club")
    return club, member


def _as_organiser(member: Member) -> Member:
    return member.model_copy(update={"organiser": True})


def _tables_in_play(club: Club) -> set[str]:
    return {table.id for table in club.tournament.unfinished} if club.tournament else set()


async def _enrol(unit: UnitOfWork, player: Player, club: Club) -> None:
    await commands.enrol(unit, player, club.id)
    require(len(player.clubs) <= limits.CLUBS_PER_PLAYER, "too_many_clubs", most=limits.CLUBS_PER_PLAYER)


async def _void(unit: UnitOfWork, club: Club, table: str) -> None:
    """Takes a result out of the standings. A tournament's table can be voided before it has one."""
    body = await unit.result_body(club, table)
    seated = club.tournament.table(table) if club.tournament else None
    require(body or seated, "no_such_result")
    if seated:
        seated.void = True
    if body and not (result := StoredClubResult.model_validate_json(body)).void:
        club.count(result, -1)
        unit.put_result(club, result.model_copy(update={"void": True}))
