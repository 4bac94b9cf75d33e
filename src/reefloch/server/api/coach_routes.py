"""The HTTP routes for hints, replays and reviews."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from reefloch.protocol import bodies as b
from reefloch.protocol import limits
from reefloch.protocol.fields import TableId
from reefloch.server.api.guards import address_of
from reefloch.tables.coaching import replays
from reefloch.tables.commands import lobby
from reefloch.tables.commands.decisions import require_hint
from reefloch.tables.live.manager import TableManager
from reefloch.tables.log.table import Table
from reefloch.tables.rate_limiter import RateLimiter


class CoachRoutes:
    def __init__(self, hall: TableManager) -> None:
        self._hall = hall
        self._effort = RateLimiter(limits.COACHING, hall.clock)
        self.router = APIRouter()
        self.router.post("/api/tables/{table_id}/hint")(self.hint)
        self.router.post(limits.UPLOAD_PATH)(self.upload)
        self.router.get("/api/replays/{table_id}")(self.replay)
        self.router.get("/api/replays/{table_id}/positions/{events}")(self.position)
        self.router.get("/api/replays/{table_id}/review")(self.review)
        self.router.post("/api/replays/{table_id}/tables")(self.play_on)

    async def hint(self, table_id: TableId, body: b.AskForHint, request: Request) -> b.Hint:
        """The expert's suggestion for the seat to move, which the key must hold."""
        self._effort.spend(address_of(request.scope))
        table = (await self._hall.open(table_id)).table
        require_hint(table, body)
        return b.Hint(**await self._hall.thinkers.hint(table.referee.view(table.to_move)))

    async def upload(self, request: Request) -> b.Identifier:
        """Stores the body, a record's file as it is, for replay."""
        self._effort.spend(address_of(request.scope), limits.UPLOAD_COST)
        game, names = await asyncio.to_thread(replays.read_upload, await request.body())
        return b.Identifier(id=(await self._hall.create(partial(lobby.upload_log, game, names))).id)

    async def replay(self, table_id: TableId, request: Request, seat: b.Viewpoint = "all") -> b.Replay:
        """A finished table or an upload, with the facts as one seat learned them, or with every secret."""
        self._effort.spend(address_of(request.scope))
        return await asyncio.to_thread(replays.overview, await self._replayable(table_id), seat)

    async def position(self, table_id: TableId, events: int, seat: b.Viewpoint = "all") -> dict[str, Any]:
        """The position after so many events, one of the replay's `stops`."""
        return dict(replays.position(await self._replayable(table_id), events, seat))

    async def review(self, table_id: TableId) -> b.Review:
        """Starts the review if need be. Ask again until it has a result."""
        return self._hall.reviews.of(await self._replayable(table_id))

    async def play_on(self, table_id: TableId, body: b.PlayOn, request: Request) -> b.Identifier:
        """Makes a table against bots that goes on from a position."""
        self._effort.spend(address_of(request.scope))
        game = replays.rewound(await self._replayable(table_id), body.events)
        return b.Identifier(id=(await self._hall.create(partial(lobby.play_on_log, game, body))).id)

    async def _replayable(self, table_id: str) -> Table:
        table = (await self._hall.open(table_id)).table
        replays.require_replayable(table)
        return table
