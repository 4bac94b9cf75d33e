"""Answers the requests about clubs. To anyone but a member, a club does not exist."""

import secrets
from contextlib import suppress
from functools import partial

from reefloch.players.career.keys import player_id
from reefloch.players.career.player import Player, authenticate
from reefloch.players.clubs import commands, restoring, round_tables
from reefloch.players.clubs.club import (
    Club,
    KeptTournament,
    Member,
    Standings,
    StoredClubResult,
    Visits,
    club_or_empty,
    end_membership,
)
from reefloch.players.clubs.standings import ranked
from reefloch.players.documents import UnitOfWork, transact
from reefloch.players.identity.seat_keys import take_round_seat
from reefloch.protocol import clubs as c
from reefloch.protocol import limits
from reefloch.protocol.bodies import Identifier, Summary
from reefloch.protocol.fields import new_key
from reefloch.tables.commands.chance import SYSTEM_RNG
from reefloch.tables.log.entries import digest
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService

HERE_SECONDS = 60  # for how long after a look at the club a member counts as here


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
        here = await transact(self._documents, partial(self._visit, id, you))
        results = await self._documents.read_results(club.address, None, None, limits.RESULTS_PER_PAGE)

        def ranking(standings: Standings) -> dict[str, list[c.Standing]]:
            return {game: ranked(lines, club.names) for game, lines in standings.items()}

        tournament = club.tournament
        if body.tournament is not None:
            kept = await unit.find(KeptTournament, f"{id} {body.tournament}")
            tournament = kept.tournament if kept else None
            require(tournament, "no_such_result")
        page = c.ClubPage(
            name=club.name,
            you=you.id if you else None,
            invitation=club.invitation if you else None,
            screen=club.screen if you else None,
            members=[c.MemberInfo(**dict(each), here=each.id in here) for each in club.members.values()],
            tables=await self._summaries(club),
            results=[c.ClubResult.model_validate_json(each.body) for each in results],
            season=club.season,
            this_season=ranking(club.this_season),
            all_time=ranking(club.all_time),
            tournament=tournament.shown(club.names) if tournament else None,
            past_tournaments=[each.shown(number) for number, each in enumerate(club.past, 1)][::-1],
        )
        return page if you else _for_screen(page)

    async def carry_out(self, id: str, body: c.ClubCommand) -> c.ClubAnswer:
        """Changes a club."""
        command = body.command
        if isinstance(command, c.JoinClub):
            await transact(self._documents, partial(self._join, id, body.key, command))
            return c.ClubAnswer()
        club, sender = await _membership(UnitOfWork(self._documents), id, body.key)
        if isinstance(command, c.TakeSeat):
            return await self._take_seat(club, sender, body.key)
        answer = c.ClubAnswer(invitation=new_key() if isinstance(command, c.RestoreMember) else None)
        if isinstance(command, c.OpenTable):
            commands.require_board(command.table.game)
            answer.table = (await self._tables.create_table(command.table, club=id)).id
        await transact(self._documents, partial(self._change, id, body.key, command, answer))
        return answer

    async def _join(self, id: str, key: str, command: c.JoinClub, unit: UnitOfWork) -> None:
        player, club = await authenticate(unit, key), await club_or_empty(unit, id)
        is_member = club.member_of(player.id) is not None
        try:
            restored = commands.check_invitation(club, command.invitation)
        except Refusal:
            if not is_member:  # for a member, it is a repeat of a link that works once, or an outdated one
                raise
            return
        if restored:
            await restoring.restore(unit, club, restored, player, self._tables.runtime.clock.date())
        elif not is_member:
            commands.admit(club, player)
        await _enrol(unit, player, club)

    async def _change(
        self, id: str, key: str, command: c.AnyClubCommand, answer: c.ClubAnswer, unit: UnitOfWork
    ) -> None:
        club, sender = await _membership(unit, id, key)
        match command:
            case c.OpenTable() if answer.table:
                club.tables = [*club.tables, answer.table][-limits.CLUB_TABLES :]
            case c.CheckIn():
                member = commands.member_named(club, sender, command.member)
                commands.check_in(club, member, command.present)
                await round_tables.let_bot_play(
                    self._manager, club, member.id, not command.present, member is sender
                )
            case c.RemoveMember():
                member = commands.member_named(club, sender, command.member)
                if member is sender:
                    await round_tables.let_bot_play(self._manager, club, member.id, bot=True, own_will=True)
                else:
                    club.renew_links()  # which they know
                    await round_tables.send_away(self._manager, club, member.id)
                await end_membership(unit, club, member.id)
            case _:
                require(sender.organiser, "organiser_only")
                await self._organise(club, sender, command, answer, unit)

    async def _organise(
        self, club: Club, sender: Member, command: c.AnyClubCommand, answer: c.ClubAnswer, unit: UnitOfWork
    ) -> None:
        match command:
            case c.RestoreMember() if answer.invitation:
                commands.member_named(club, sender, command.member).restoring = digest(answer.invitation)
            case c.SetOrganiser():
                member = commands.member_named(club, sender, command.member)
                commands.set_organiser(club, member, command.organiser)
            case c.RenewLinks():
                club.renew_links()
            case c.VoidResult():
                await round_tables.stop(self._manager, club, command.table)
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

    async def _summaries(self, club: Club) -> list[Summary]:
        """Sums up the tournament's present round, and the members' tables that are not over."""
        seated = club.tournament.unfinished if club.tournament else []
        for table in seated:
            if table.id not in self._manager.sessions:
                with suppress(Refusal):  # a full server must still show the club
                    await round_tables.open_table(self._manager, club, table)
        snapshots = await self._manager.snapshots(club.tables)
        rematches = {each.id: each.rematch for each in snapshots if each.rematch}

        async def follow_rematches(unit: UnitOfWork) -> None:
            if latest := await unit.find(Club, club.id):
                latest.tables = [rematches.get(each, each) for each in latest.tables]

        if rematches:
            await transact(self._documents, follow_rematches)
        wanted = [
            *(table.id for table in seated),
            *(each.rematch or each.id for each in snapshots if each.rematch or each.status != "over"),
        ]
        return [
            each for each in await self._tables.summaries(dict.fromkeys(wanted, ())) if each.status != "over"
        ]

    async def _visit(self, id: str, member: Member | None, unit: UnitOfWork) -> set[str]:
        """Returns who is here. A member's visit is stored only once their last one is getting old."""
        now = self._tables.runtime.clock.date()
        visits = await unit.find(Visits, id) or unit.put(Visits(id=id))
        here = {each: at for each, at in visits.seen.items() if now - at < HERE_SECONDS}
        if member and now - here.get(member.id, 0) >= HERE_SECONDS / 2:
            visits.seen = here = here | {member.id: now}
        return set(here)


def _for_screen(page: c.ClubPage) -> c.ClubPage:
    """Takes the tables' ids and codes out of a page, as each is an invitation."""

    def made_up(table_id: str) -> str:
        return digest(f"screen's {table_id}")[:16]

    for summary in page.tables:
        summary.id, summary.code = made_up(summary.id), ""
    for result in page.results:
        result.table = made_up(result.table)
    for table in (
        table for tables in (page.tournament.rounds if page.tournament else []) for table in tables
    ):
        table.id = made_up(table.id)
    return page


async def _membership(unit: UnitOfWork, id: str, key: str) -> tuple[Club, Member]:
    player, club = await authenticate(unit, key), await unit.find(Club, id)
    if club is None or (member := club.member_of(player.id)) is None:
        raise Refusal("no_such_club")
    return club, member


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
