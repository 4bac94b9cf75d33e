"""Puts the routes, the socket and the page together."""

from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from reefloch.players.identity.returns import ReturnService
from reefloch.protocol import VERSION
from reefloch.protocol.fields import Problem, first_fault
from reefloch.server.api import page
from reefloch.server.api.coach_routes import CoachRoutes
from reefloch.server.api.control_routes import ControlRoutes
from reefloch.server.api.device_routes import DeviceRoutes
from reefloch.server.api.guards import Guards, refusal_response
from reefloch.server.api.owner_routes import owner_routes
from reefloch.server.api.player_routes import PlayerRoutes
from reefloch.server.api.push_routes import push_routes
from reefloch.server.api.routes import Routes
from reefloch.server.api.sockets import Sockets
from reefloch.server.runtime.controls import Controls
from reefloch.server.runtime.network import Network
from reefloch.server.storage import Store
from reefloch.tables.refusal import Refusal
from reefloch.tables.service import TableService

if TYPE_CHECKING:
    from reefloch.server.push.pusher import Pusher


def make_app(
    tables: TableService,
    store: Store,
    network: Network,
    controls: Controls,
    pusher: "Pusher | None",
    secret: str,
) -> ASGIApp:
    """Returns the server's ASGI application. `secret` admits the owner's commands."""
    app = FastAPI(
        title="Reef & Loch",
        version=str(VERSION),
        docs_url=None,  # FastAPI's viewers load from a CDN
        redoc_url=None,
        responses={"4XX": {"model": Problem}},
        exception_handlers={Refusal: _refused, RequestValidationError: _malformed},
    )
    app.include_router(Routes(tables, network).router)
    app.include_router(CoachRoutes(tables).router)
    app.include_router(PlayerRoutes(tables).router)
    app.include_router(ControlRoutes(network, controls).router)
    returns = ReturnService(tables)
    app.include_router(DeviceRoutes(tables, network, returns).router)
    app.include_router(owner_routes(tables, store, network, returns, secret))
    app.include_router(push_routes(tables, pusher))
    sockets = Sockets(tables)

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        await sockets.serve(socket, table_id)

    app.router.routes.append(page.route())
    return Guards(GZipMiddleware(app), tables.runtime.clock, network.public_url)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return refusal_response(refusal)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    code, details = first_fault(error.errors())
    return refusal_response(Refusal(code, **details))
