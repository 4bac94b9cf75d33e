"""Puts the routes, the socket and the page together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.routing import Route
from starlette.types import ASGIApp

from reefloch.protocol import VERSION
from reefloch.protocol.fields import Problem, first_fault
from reefloch.server.guards import Guards, refusal_response
from reefloch.server.hall import Hall
from reefloch.server.network import Network
from reefloch.server.recovery import recovery_routes
from reefloch.server.refusal import Refusal
from reefloch.server.routes import Routes
from reefloch.server.sockets import Sockets

WEB = Path(__file__).parent.parent / "web"


def make_app(hall: Hall, network: Network, secret: str) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which modules refuse
    app = FastAPI(
        title="Reef & Loch",
        version=str(VERSION),
        docs_url=None,  # FastAPI's viewers load from a CDN
        redoc_url=None,
        responses={"4XX": {"model": Problem}},
        exception_handlers={Refusal: _refused, RequestValidationError: _malformed},
    )
    app.include_router(Routes(hall, network).router)
    app.include_router(recovery_routes(hall, network, secret))
    sockets = Sockets(hall)

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        await sockets.serve(socket, table_id)

    # A route, not a mount: a mount would be handed stray sockets too.
    app.router.routes.append(Route("/{path:path}", StaticFiles(directory=WEB, html=True), methods=["GET"]))
    return Guards(app, hall.clock, network.public_url)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return refusal_response(refusal)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    code, details = first_fault(error.errors())
    return refusal_response(Refusal(code, **details))
