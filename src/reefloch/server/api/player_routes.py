"""The HTTP routes for players and clubs. Keys are posted, so that they end up in no access log."""

from fastapi import APIRouter, Request

from reefloch.players.career.service import PlayerService
from reefloch.players.clubs.service import ClubService
from reefloch.protocol import clubs as c
from reefloch.protocol import limits
from reefloch.protocol import players as p
from reefloch.protocol.bodies import Identifier
from reefloch.protocol.fields import TableId
from reefloch.server.api.guards import address_of
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.service import TableService


class PlayerRoutes:
    """Holds the routes, and the rate limit on those that store something or read much."""

    def __init__(self, tables: TableService) -> None:
        self._players = PlayerService(tables)
        self._clubs = ClubService(tables)
        self._changes = RateLimiter(limits.PLAYER_CHANGES, tables.runtime.clock)
        self.router = APIRouter()
        self.router.post("/api/players")(self.save)
        self.router.post("/api/players/profile")(self.profile)
        self.router.post("/api/players/results")(self.results)
        self.router.post("/api/players/seats")(self.claim)
        self.router.post("/api/players/key")(self.renew)
        self.router.post("/api/players/merge")(self.merge)
        self.router.post("/api/players/progress")(self.add_progress)
        self.router.post("/api/players/restoration")(self.answer_restoration)
        self.router.post("/api/players/export")(self.export)
        self.router.post("/api/players/delete")(self.delete)
        self.router.post("/api/clubs")(self.create_club)
        self.router.post("/api/clubs/{club_id}")(self.club_page)
        self.router.post("/api/clubs/{club_id}/invitation")(self.read_invitation)
        self.router.post("/api/clubs/{club_id}/commands")(self.club_command)

    async def save(self, body: p.SavePlayer, request: Request) -> p.Profile:
        """Makes a player, or changes their name and avatar."""
        self._charge(request)
        return await self._players.save(body)

    async def profile(self, body: p.AsPlayer) -> p.Profile:
        """Returns a player's record, ratings, achievements and clubs, and the keys to their seats."""
        return await self._players.profile(body)

    async def results(self, body: p.AskForResults) -> p.Results:
        """Returns a page of a player's results."""
        return await self._players.results(body)

    async def claim(self, body: p.ClaimSeats, request: Request) -> None:
        """Makes seats a player's, so that their games count."""
        self._charge(request, len(body.seats))
        await self._players.claim(body)

    async def renew(self, body: p.RenewKey, request: Request) -> p.Profile:
        """Replaces a player's key, and those of all their seats."""
        self._charge(request, limits.HEAVY_COST)
        return await self._players.renew(body)

    async def merge(self, body: p.MergePlayers, request: Request) -> p.Profile:
        """Makes one player of two."""
        self._charge(request, limits.HEAVY_COST)
        return await self._players.merge(body)

    async def add_progress(self, body: p.AddProgress, request: Request) -> p.Progress:
        """Adds to what a player has solved of the puzzles, and returns all of it."""
        self._charge(request)
        return await self._players.add_progress(body)

    async def answer_restoration(self, body: p.AnswerRestoration, request: Request) -> p.Profile:
        """Undoes an organiser's restore of the player to another device, or accepts it."""
        self._charge(request, limits.HEAVY_COST)
        return await self._players.answer_restoration(body)

    async def export(self, body: p.AsPlayer, request: Request) -> p.PlayerExport:
        """Returns all that is stored about a player, except their keys."""
        self._charge(request, limits.HEAVY_COST)
        return await self._players.export(body)

    async def delete(self, body: p.AsPlayer, request: Request) -> None:
        """Deletes a player, and erases their name and words everywhere."""
        self._charge(request, limits.HEAVY_COST)
        await self._players.delete(body)

    async def create_club(self, body: c.NewClub, request: Request) -> Identifier:
        """Starts a club."""
        self._charge(request, limits.HEAVY_COST)
        return await self._clubs.create(body)

    async def club_page(self, club_id: TableId, body: c.VisitClub) -> c.ClubPage:
        """Returns all that a club's page shows."""
        return await self._clubs.page(club_id, body)

    async def read_invitation(self, club_id: TableId, body: c.ReadInvitation) -> c.ClubInvitation:
        """Names the club that an invitation is for."""
        return await self._clubs.read_invitation(club_id, body)

    async def club_command(self, club_id: TableId, body: c.ClubCommand, request: Request) -> c.ClubAnswer:
        """Changes a club."""
        self._charge(request)
        return await self._clubs.carry_out(club_id, body)

    def _charge(self, request: Request, cost: int = 1) -> None:
        self._changes.spend(address_of(request.scope), cost)
