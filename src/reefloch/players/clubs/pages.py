"""Puts together what a club's page shows."""

from collections.abc import Collection
from contextlib import suppress

from reefloch.players.clubs import round_tables
from reefloch.players.clubs.club import Club, KeptTournament, Standings
from reefloch.players.clubs.presence import is_unattended, members_here
from reefloch.players.clubs.standings import ranked
from reefloch.players.documents import UnitOfWork, transact
from reefloch.protocol import clubs as c
from reefloch.protocol import limits
from reefloch.protocol.bodies import Summary
from reefloch.tables.log.entries import digest
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService


async def members_page(
    tables: TableService, club: Club, looking: Collection[str], past: int | None = None
) -> c.ClubPage:
    """Returns the page that all members share, and notes that those who are `looking` are here.

    `past` is the number of an earlier tournament, to show in place of the latest.
    """
    documents = tables.runtime.storage.documents
    summaries = await _summaries(tables, club)
    here = await members_here(tables, club, looking)
    without_seat = await round_tables.members_without_seat(tables, club)
    results = await documents.read_results(club.address, None, None, limits.RESULTS_PER_PAGE)

    def ranking(standings: Standings) -> dict[str, list[c.Standing]]:
        return {game: ranked(lines, club.names) for game, lines in standings.items()}

    tournament = club.tournament
    if past is not None:
        kept = await UnitOfWork(documents).find(KeptTournament, f"{club.id} {past}")
        tournament = kept.tournament if kept else None
        require(tournament, "no_such_result")
    return c.ClubPage(
        name=club.name,
        you=None,
        invitation=club.invitation,
        screen=club.screen,
        members=[
            c.MemberInfo(**dict(each), here=each.id in here, without_seat=each.id in without_seat)
            for each in club.members.values()
        ],
        tables=summaries,
        results=[c.ClubResult.model_validate_json(each.body) for each in results],
        season=club.season,
        this_season=ranking(club.this_season),
        all_time=ranking(club.all_time),
        tournament=tournament.shown(club.names) if tournament else None,
        unattended=is_unattended(club, here),
        past_tournaments=[each.shown(number) for number, each in enumerate(club.past, 1)][::-1],
    )


def for_screen(page: c.ClubPage) -> c.ClubPage:
    """Returns a page without the club's links and the tables' ids and codes, as each is an invitation."""

    def made_up(table_id: str) -> str:
        return digest(f"screen's {table_id}")[:16]

    tournament = page.tournament
    if tournament:
        rounds = [
            [each.model_copy(update={"id": made_up(each.id)}) for each in row] for row in tournament.rounds
        ]
        tournament = tournament.model_copy(update={"rounds": rounds})
    return page.model_copy(
        update={
            "invitation": None,
            "screen": None,
            "tables": [each.model_copy(update={"id": made_up(each.id), "code": ""}) for each in page.tables],
            "results": [each.model_copy(update={"table": made_up(each.table)}) for each in page.results],
            "tournament": tournament,
        }
    )


async def _summaries(tables: TableService, club: Club) -> list[Summary]:
    """Sums up the tournament's present round, and the members' tables that are not over."""
    seated = club.tournament.unfinished if club.tournament else []
    for table in seated:
        if table.id not in tables.manager.sessions:
            with suppress(Refusal):  # a full server must still show the club
                await round_tables.open_table(tables.manager, club, table)
    snapshots = await tables.manager.snapshots(club.tables)
    rematches = {each.id: each.rematch for each in snapshots if each.rematch}

    async def follow_rematches(unit: UnitOfWork) -> None:
        if latest := await unit.find(Club, club.id):
            latest.tables = [rematches.get(each, each) for each in latest.tables]

    if rematches:
        await transact(tables.runtime.storage.documents, follow_rematches)
    wanted = [
        *(table.id for table in seated),
        *(each.rematch or each.id for each in snapshots if each.rematch or each.status != "over"),
    ]
    return [each for each in await tables.summaries(dict.fromkeys(wanted, ())) if each.status != "over"]
