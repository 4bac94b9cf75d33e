"""The routes behind `reefloch recover` and `prune`, which only the server's owner may use."""

import secrets
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header

from reefloch.players.identity.returns import ReturnService
from reefloch.protocol import limits
from reefloch.protocol.bodies import PlayerRecovery, PrivateLink, Pruning, Recovery, Summary
from reefloch.protocol.fields import new_key
from reefloch.protocol.links import Link
from reefloch.protocol.players import KnownPlayer
from reefloch.server.runtime.network import Network
from reefloch.server.storage import Store
from reefloch.server.storage.upkeep import prune
from reefloch.tables.log.entries import digest
from reefloch.tables.refusal import require
from reefloch.tables.service import TableService


def owner_routes(
    tables: TableService, store: Store, network: Network, returns: ReturnService, secret: str
) -> APIRouter:
    """Returns the routes. They need `secret`, which the server leaves where only its owner can read it."""

    async def require_owner(authorization: Annotated[str, Header()] = "") -> None:
        require(secrets.compare_digest(digest(authorization), digest(f"Bearer {secret}")), "owner_only")

    router = APIRouter(dependencies=[Depends(require_owner)], include_in_schema=False)

    @router.get("/api/recovery")
    async def newest_tables() -> list[Summary]:
        return await tables.summaries(dict.fromkeys(await store.newest(limits.TABLES_PER_SUMMARY), ()))

    @router.post("/api/recovery")
    async def recover_seat(body: Recovery) -> PrivateLink:
        key = new_key()
        table, seat = await tables.recover_seat(body, key)
        link = Link(network.guest_address or network.local_address, table.id, key)
        return PrivateLink(name=table.roster.name(seat) or "", link=str(link))

    @router.get("/api/recovery/players")
    async def players() -> list[KnownPlayer]:
        return await returns.players()

    @router.post("/api/recovery/players")
    async def recover_player(body: PlayerRecovery) -> str:
        return f"{network.guest_address or network.local_address}#me={await returns.new_key_for(body.player)}"

    @router.post("/api/pruning")
    async def prune_tables(body: Pruning) -> int:
        """Deletes old tables for `reefloch prune`, as only its server may write to a SQLite file."""
        return await store.transact(partial(prune, body.before))

    return router
