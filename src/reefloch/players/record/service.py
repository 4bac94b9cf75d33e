"""Answers a player's requests about themselves."""

from functools import partial

from reefloch.games import RULESETS
from reefloch.players.clubs.club import Club, end_membership
from reefloch.players.clubs.round_tables import send_away
from reefloch.players.documents import UnitOfWork, transact
from reefloch.players.record.player import LASTING, Player, authenticate, credit, player_id, seat_key_for
from reefloch.players.record.ratings import bot_skills
from reefloch.players.record.tally import GameTally, Played, all_achievements
from reefloch.protocol import limits
from reefloch.protocol import players as p
from reefloch.tables.live.session import TableSession
from reefloch.tables.log.entries import Claimed, Entry, digest
from reefloch.tables.log.outcome import outcome_of
from reefloch.tables.names import require_free
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService

EXPORTED_PER_READ = 200  # results


class PlayerService:
    """Serves a host's players. A method that says no raises Refusal."""

    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._storage = tables.host.storage

    async def save(self, body: p.SavePlayer) -> p.Profile:
        async def save(unit: UnitOfWork) -> None:
            if not await unit.find(Player, player_id(body.key)):
                unit.put(Player(id=player_id(body.key), digest=digest(body.key)))
            player = await authenticate(unit, body.key)
            player.name, player.avatar = body.name, body.avatar

        require_free(body.name, people=())
        await transact(self._storage, save)
        return await self.profile(body)

    async def profile(self, body: p.AsPlayer) -> p.Profile:
        unit = UnitOfWork(self._storage)
        player = await authenticate(unit, body.key)
        clubs = await unit.find_all(Club, player.clubs)
        return p.Profile(
            name=player.name,
            avatar=player.avatar,
            tables={table: key.opened(body.key) for table, key in player.seats.items()},
            games={game: player.tally.games.get(game, GameTally()).shown(game) for game in RULESETS},
            achievements={name: player.tally.achievements.get(name) for name in all_achievements()},
            clubs=[
                p.ClubName(id=club.id, name=club.name) for club in clubs.values() if club.member_of(player.id)
            ],
            bots={
                game: {level: each.rating.value for level, each in bot_skills(game).items()}
                for game in RULESETS
            },
        )

    async def results(self, body: p.AskForResults, count: int = limits.RESULTS_PER_PAGE) -> p.Results:
        owner = (await authenticate(UnitOfWork(self._storage), body.key)).address
        if body.table:
            stored = list(filter(None, [await self._storage.read_result(owner, body.table)]))
        else:
            last = await self._storage.read_result(owner, body.after) if body.after else None
            require(last or not body.after, "no_such_result")
            stored = list(await self._storage.read_results(owner, body.game, last, count + 1))
        results = [Played.model_validate_json(each.body).shown() for each in stored[:count]]
        return p.Results(results=results, more=len(stored) > count)

    async def export(self, body: p.AsPlayer) -> p.PlayerExport:
        results: list[p.OwnResult] = []
        while True:
            after = results[-1].table if results else None
            page = await self.results(p.AskForResults(key=body.key, after=after), EXPORTED_PER_READ)
            results += page.results
            if not page.more:
                break
        profile = await self.profile(body)
        return p.PlayerExport(profile=profile.model_copy(update={"tables": {}}), results=results)

    async def delete(self, body: p.AsPlayer) -> None:
        async def delete(unit: UnitOfWork) -> None:
            player = await authenticate(unit, body.key)
            for club in (await unit.find_all(Club, player.clubs)).values():
                if member := club.member_of(player.id):
                    end_membership(unit, club, member.id)
                    await send_away(self._tables.manager, club, member.id)
            unit.erase_results(unit.put(Player(id=player.id)))

        await transact(self._storage, delete)

    async def claim(self, body: p.ClaimSeats) -> None:
        """Makes seats the player's. It skips any that the keys do not hold, or that is another player's."""
        player = await authenticate(UnitOfWork(self._storage), body.key)
        for held in body.seats:
            if session := await self._open(held.table):
                await self._claim_seat(body.key, player.id, session, held)

    async def issue_key(self, key: str, session: TableSession, seat: int) -> str:
        """Gives a seat to a player under a new key, and returns that."""
        seat_key = seat_key_for(key, session.table.id)
        old = session.table.seats[seat].digest
        await session.change(partial(_claim, session, old, player_id(key), digest(seat_key)))
        await transact(self._storage, partial(self._keep, key, session, seat, seat_key))
        return seat_key

    async def renew(self, body: p.RenewKey) -> p.Profile:
        """Replaces a player's key, their clubs' links and their seats' keys. It can be repeated."""

        async def renew(unit: UnitOfWork) -> Player:
            player = await unit.find(Player, player_id(body.key))
            if player and player.digest == digest(body.new_key):
                return player
            player = await authenticate(unit, body.key)
            player.digest = digest(body.new_key)
            for table, key in list(player.seats.items()):
                player.keep_seat(table, key.opened(body.key), body.new_key)
            for club in (await unit.find_all(Club, player.clubs)).values():
                if club.member_of(player.id):
                    club.renew_links()
            return player

        require(body.new_key[:LASTING] == body.key[:LASTING] and body.new_key != body.key, "bad_new_key")
        player = await transact(self._storage, renew)
        for table in player.seats:
            if session := await self._open(table):
                for seat in [n for n, each in enumerate(session.table.seats) if each.player == player.id]:
                    await self.issue_key(body.new_key, session, seat)
        return await self.profile(p.AsPlayer(key=body.new_key))

    async def _claim_seat(self, key: str, player: str, session: TableSession, held: p.HeldSeat) -> None:
        table = session.table
        seat_key = next(
            (each for each in held.keys if table.roster.held_by({digest(each)}) == [held.seat]), None
        )
        if seat_key is None or not table.may_claim(held.seat, player):
            return
        was_over = table.status == "over"
        keep = partial(self._keep, key, session, held.seat, seat_key)
        await transact(self._storage, keep)
        await session.change(partial(_claim, session, digest(seat_key), player, None))
        if table.status == "over" and not was_over:  # it may have ended before the claim
            await transact(self._storage, keep)

    async def _open(self, table: str) -> TableSession | None:
        """Returns a table's session, or None if the table was pruned or cannot be read."""
        try:
            return await self._tables.manager.open(table)
        except Refusal as refusal:
            if refusal.code in ("storage_failed", "server_full"):
                raise
            return None

    async def _keep(
        self, key: str, session: TableSession, seat: int, seat_key: str, unit: UnitOfWork
    ) -> None:
        """Stores a seat's key with its player and, if the game is over, its result, unless they have it."""
        table, player = session.table, await authenticate(unit, key)
        player.keep_seat(table.id, seat_key, key)
        if table.status == "over" and not await unit.result_body(player, table.id):
            outcome = outcome_of(table)
            outcome.rated[seat] &= outcome.players[seat] == player.id
            outcome.players[seat] = player.id
            await credit(unit, outcome, [seat])


async def _claim(
    session: TableSession, holder: str | None, player: str, new_digest: str | None
) -> list[Entry]:
    """Returns the entry that makes a seat a player's and, given `new_digest`, replaces its key.

    The seat is found by the digest of its `holder`, as in a lobby it may have moved meanwhile.
    """
    table = session.table
    for seat in table.roster.held_by({holder or ""}):
        is_done = table.seats[seat].player == player and new_digest in (None, holder)
        if not is_done and (new_digest or table.may_claim(seat, player)):
            return [Claimed(seat=seat, player=player, digest=new_digest)]
    return []
