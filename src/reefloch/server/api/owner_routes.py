"""The routes behind `reefloch recover` and `prune`, for whoever can read the secret that a server leaves."""

import secrets
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header

from reefloch.core.text import tidy
from reefloch.protocol import limits
from reefloch.protocol.bodies import PrivateLink, Pruning, Recovery, Summary
from reefloch.protocol.fields import new_key
from reefloch.protocol.links import Link
from reefloch.server.api.routes import summaries
from reefloch.server.runtime.network import Network
from reefloch.server.storage.upkeep import prune
from reefloch.tables.live.manager import TableManager
from reefloch.tables.log.entries import Entry, Recovered, digest
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import require


def owner_routes(hall: TableManager, network: Network, secret: str) -> APIRouter:
    async def require_owner(authorization: Annotated[str, Header()] = "") -> None:
        require(secrets.compare_digest(digest(authorization), digest(f"Bearer {secret}")), "owner_only")

    router = APIRouter(dependencies=[Depends(require_owner)], include_in_schema=False)

    @router.get("/api/recovery")
    async def newest_tables() -> list[Summary]:
        newest = await hall.store.newest(limits.TABLES_PER_SUMMARY)
        return await summaries(hall, {table_id: set() for table_id in newest})

    @router.post("/api/recovery")
    async def recover_seat(body: Recovery) -> PrivateLink:
        live, key = await hall.find(body.code), new_key()

        async def decide() -> list[Entry]:
            return [Recovered(seat=_person(live.table, body.seat), digest=digest(key))]

        await live.change(decide)
        link = Link(network.guest_address or network.local_address, live.table.id, key)
        return PrivateLink(name=live.table.name(_person(live.table, body.seat)) or "", link=str(link))

    @router.post("/api/pruning")
    async def prune_tables(body: Pruning) -> int:
        """For SQLite, whose file only its server may write to."""
        return await hall.store.transact(partial(prune, body.before))

    return router


def _person(table: Table, wanted: str) -> int:
    people = {number: tidy(seat.name) for number, seat in enumerate(table.seats) if seat.name}
    found = [n for n, name in people.items() if name == tidy(wanted)] or [
        n for n in people if str(n) == wanted
    ]
    require(found, "not_a_person")
    return found[0]
