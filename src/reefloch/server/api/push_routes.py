"""The HTTP routes through which a browser asks for turn alerts."""

from typing import TYPE_CHECKING

from fastapi import APIRouter, Request

from reefloch.protocol import bodies as b
from reefloch.protocol import limits
from reefloch.server.api.guards import address_of
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.refusal import Refusal
from reefloch.tables.service import TableService

if TYPE_CHECKING:
    from reefloch.server.push.pusher import Pusher


def push_routes(tables: TableService, pusher: "Pusher | None") -> APIRouter:
    """Returns the routes. A server with no HTTPS address has no pusher."""
    router, rate = APIRouter(), RateLimiter(limits.SUBSCRIPTIONS, tables.runtime.clock)

    def working(request: Request) -> "Pusher":
        rate.spend(address_of(request.scope))
        if pusher is None:
            raise Refusal("push_off")
        return pusher

    @router.get("/api/push")
    async def push_key() -> b.PushKey:
        """Returns the key with which a browser subscribes."""
        return b.PushKey(key=await pusher.public_key() if pusher else None)

    @router.post("/api/push")
    async def subscribe(body: b.PushSubscription, request: Request) -> None:
        """Asks for turn alerts. Keys that hold no seat are ignored."""
        await working(request).subscribe(body, await tables.seated(body.tables))

    @router.post("/api/push/cancel")
    async def unsubscribe(body: b.PushEndpoint, request: Request) -> None:
        """Ends all of a browser's turn alerts."""
        await working(request).unsubscribe(body.endpoint)

    return router
