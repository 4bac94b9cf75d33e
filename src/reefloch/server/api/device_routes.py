"""The routes through which a device gets its players back. Their docstrings appear in /openapi.json."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from reefloch.players.identity.returns import ReturnService
from reefloch.protocol import limits
from reefloch.protocol import players as p
from reefloch.protocol.fields import PlayerKey
from reefloch.server.api.guards import address_of, is_from_this_computer
from reefloch.server.runtime.network import Network
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService

COOKIE = "reefloch_players"
_KEYS = TypeAdapter(list[PlayerKey])


class DeviceRoutes:
    """Holds the routes: the cookie with a device's players, and "I have played here before"."""

    def __init__(self, tables: TableService, network: Network, returns: ReturnService) -> None:
        self._players = tables.runtime.players
        self._network = network
        self._returns = returns
        self._rate = RateLimiter(limits.PLAYER_CHANGES, tables.runtime.clock)
        self.router = APIRouter()
        self.router.post("/api/device/players")(self.remember_players)
        self.router.post("/api/returns")(self.ask_to_return)
        self.router.get("/api/returns")(self.waiting_returns)
        self.router.post("/api/returns/answer")(self.answer_return)

    async def remember_players(
        self, body: p.DevicePlayers, request: Request, response: Response
    ) -> p.RememberedPlayers:
        """Keeps a device's players in a cookie, which outlasts what scripts store. Returns their keys."""
        self._rate.spend(address_of(request.scope))
        keys = [
            key for key in dict.fromkeys([*body.keep, *_keys_in_cookie(request)]) if key not in body.forget
        ]
        kept, working = [], []
        for key in keys[: limits.PLAYERS_PER_DEVICE]:
            try:
                await self._players.identify(key)
                working.append(key)
            except Refusal as refusal:
                if refusal.code == "player_revoked":
                    continue
                if refusal.code != "no_such_player":  # who may be another server's, on another port
                    raise
            kept.append(key)
        is_secure = request.headers.get("origin", "").startswith("https:")
        # With no path, browsers send it to this route's folder alone, under whatever prefix a proxy adds.
        response.set_cookie(
            COOKIE,
            ".".join(kept),
            max_age=limits.COOKIE_DAYS * 24 * 3600 if kept else 0,
            path=None,
            secure=is_secure,
            httponly=True,
            samesite="strict",
        )
        return p.RememberedPlayers(keys=working)

    async def ask_to_return(self, body: p.AskToReturn, request: Request) -> p.ReturnStatus:
        """Asks the server's own computer to make a new key open a player. Repeat it to learn the answer."""
        require(self._network.public_url is None, "not_at_home")
        self._rate.spend(address_of(request.scope))
        return await self._returns.ask(body)

    async def waiting_returns(self, request: Request) -> p.Returns:
        """Lists the requests to return, for the server's own computer."""
        self._require_owner(request)
        return await self._returns.waiting()

    async def answer_return(self, body: p.AnswerReturn, request: Request) -> None:
        """Answers a request to return, from the server's own computer."""
        self._require_owner(request)
        await self._returns.answer(body)

    def _require_owner(self, request: Request) -> None:
        """Refuses everyone on a public server, where a proxy could make a guest look like the owner."""
        require(self._network.public_url is None and is_from_this_computer(request), "owner_only")


def _keys_in_cookie(request: Request) -> list[str]:
    with suppress(ValidationError):
        return _KEYS.validate_python(request.cookies.get(COOKIE, "").split("."))
    return []
