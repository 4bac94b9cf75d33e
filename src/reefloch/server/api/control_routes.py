"""The routes behind the owner's controls on the page. Their docstrings appear in /openapi.json."""

from fastapi import APIRouter, Request

from reefloch.protocol import bodies as b
from reefloch.server.api.guards import is_from_this_computer
from reefloch.server.runtime.controls import Controls
from reefloch.server.runtime.network import Network
from reefloch.tables.refusal import require


class ControlRoutes:
    """Holds the routes. The owner is whoever is at the server's own computer."""

    def __init__(self, network: Network, controls: Controls) -> None:
        self._network = network
        self._controls = controls
        self.router = APIRouter()
        self.router.get("/api/reach")(self.reach)
        self.router.post("/api/reach")(self.open_to_home_network)
        self.router.post("/api/reach/close")(self.close_to_home_network)
        self.router.post("/api/reach/switch")(self.switch_address)
        self.router.post("/api/quit")(self.quit)

    async def reach(self, request: Request) -> b.Reach:
        """Returns the address to put in invitations, and what this client may change."""
        self._controls.resume()
        address, is_owner = self._network.guest_address, is_from_this_computer(request)
        return b.Reach(
            address=address,
            can_open=is_owner and address is None,
            can_close=is_owner and self._controls.phones_may_join,
            can_switch=is_owner and bool(self._network.other_addresses),
            owns_app=is_owner and self._controls.is_app,
            at_home=self._network.public_url is None,
            answers_returns=is_owner and self._network.public_url is None,
        )

    async def open_to_home_network(self, request: Request) -> b.Reach:
        """Makes a loopback server listen on the home network too. Only the app remembers it once stopped."""
        require(is_from_this_computer(request), "owner_only")
        await self._controls.open_to_home()
        return await self.reach(request)

    async def close_to_home_network(self, request: Request) -> b.Reach:
        """Undoes the opening to the home network, and disconnects those who came that way."""
        require(is_from_this_computer(request), "owner_only")
        await self._controls.close_to_home()
        return await self.reach(request)

    async def switch_address(self, request: Request) -> b.Reach:
        """Puts this computer's next address on a home network in invitations, until the server stops."""
        require(is_from_this_computer(request), "owner_only")
        self._network.switch_address()
        return await self.reach(request)

    async def quit(self, request: Request) -> dict[str, bool]:
        """Stops the app. `reefloch serve` always refuses."""
        require(is_from_this_computer(request) and self._controls.is_app, "owner_only")
        self._controls.quit()
        return {"stopping": True}
