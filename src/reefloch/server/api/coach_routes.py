"""The HTTP routes for hints, replays, reviews and puzzles."""

from fastapi import APIRouter, Request

from reefloch.protocol import bodies as b
from reefloch.protocol import limits
from reefloch.protocol.fields import GamePosition, TableId
from reefloch.server.api.guards import address_of
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.service import TableService


class CoachRoutes:
    """Holds the coach's routes, and their rate limits for each address."""

    def __init__(self, tables: TableService) -> None:
        self._coach = tables.coach
        self._rate = RateLimiter(limits.COACHING, tables.runtime.clock)
        self._attempts = RateLimiter(limits.ATTEMPTS, tables.runtime.clock)
        self.router = APIRouter()
        self.router.post("/api/tables/{table_id}/hint")(self.hint)
        self.router.post(limits.UPLOAD_PATH)(self.upload)
        self.router.get("/api/replays/{table_id}")(self.replay)
        self.router.get("/api/replays/{table_id}/positions/{events}")(self.position)
        self.router.get("/api/replays/{table_id}/review")(self.review)
        self.router.post("/api/replays/{table_id}/link")(self.link)
        self.router.post("/api/replays/{table_id}/tables")(self.play_on)
        self.router.post("/api/replays/{table_id}/positions/{events}/attempt")(self.attempt_again)
        self.router.get("/api/puzzles")(self.puzzles)
        self.router.post("/api/puzzles/{puzzle_id}/attempt")(self.attempt_puzzle)

    async def hint(self, table_id: TableId, body: b.AskForHint, request: Request) -> b.Hint:
        """Returns the expert's suggestion for the seat to move, which the key must hold."""
        self._rate.spend(address_of(request.scope))
        return await self._coach.hint(table_id, body)

    async def upload(self, request: Request) -> b.Identifier:
        """Stores a record for replay. The body is the record's file, as it is."""
        address = address_of(request.scope)
        self._rate.spend(address, limits.UPLOAD_COST)
        return b.Identifier(id=(await self._coach.upload(await request.body(), address)).id)

    async def replay(self, table_id: TableId, request: Request, seat: b.Viewpoint = "all") -> b.Replay:
        """Returns the replay of a finished table or an upload, as one seat saw it or with every secret."""
        self._rate.spend(address_of(request.scope))
        return await self._coach.replay(table_id, seat)

    async def position(self, table_id: TableId, events: int, seat: b.Viewpoint = "all") -> GamePosition:
        """Returns the position after so many events, which must be one of the replay's `stops`."""
        return await self._coach.position(table_id, events, seat)

    async def review(self, table_id: TableId) -> b.Review:
        """Starts the review if need be. Ask again until it has a result."""
        return await self._coach.review(table_id)

    async def link(self, table_id: TableId, request: Request) -> b.Identifier:
        """Returns an id for the same replay that is safe to share, as it opens nothing else."""
        self._rate.spend(address_of(request.scope))
        return b.Identifier(id=(await self._coach.link(table_id)).id)

    async def play_on(self, table_id: TableId, body: b.PlayOn, request: Request) -> b.Identifier:
        """Makes a table against bots that goes on from a position."""
        address = address_of(request.scope)
        self._rate.spend(address)
        return b.Identifier(id=(await self._coach.play_on(table_id, body, address)).id)

    async def attempt_again(
        self, table_id: TableId, events: int, body: b.Answer, request: Request
    ) -> b.Attempt:
        """Tries other moves at one of the replay's `stops`, and judges them once they make a whole turn."""
        self._attempts.spend(address_of(request.scope))
        return await self._coach.attempt_again(table_id, events, body)

    async def puzzles(self) -> list[b.PuzzleInfo]:
        """Lists each game's puzzles, the easiest first."""
        return await self._coach.puzzles()

    async def attempt_puzzle(self, puzzle_id: str, body: b.Answer, request: Request) -> b.Attempt:
        """Tries moves at a puzzle, and judges them once they make a whole turn."""
        self._attempts.spend(address_of(request.scope))
        return await self._coach.attempt_puzzle(puzzle_id, body)
