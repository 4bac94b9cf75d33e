"""What a server's owner can do from the page: let phones join or shut them out, and quit the app."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from reefloch.server.runtime.network import Network
from reefloch.tables.refusal import Refusal

PHONES_FILE = "phones-may-join"  # it exists while they may

log = logging.getLogger(__name__)


class Controls:
    """Carries out the owner's choices. Only the app, which has `app_folder`, remembers them and can quit.

    `reefloch serve` does neither, as a proxy in front of it can make any guest look like its owner.
    """

    def __init__(
        self,
        network: Network,
        app_folder: Path | None,
        close_home_listeners: Callable[[], Awaitable[None]],
        stop: Callable[[], None],
    ) -> None:
        self._network = network
        self._file = app_folder / PHONES_FILE if app_folder and not network.public_url else None
        self._close_home_listeners = close_home_listeners
        self._changing = asyncio.Lock()  # a port cannot be opened again until it has closed
        self.quit = stop
        self.is_app = self._file is not None
        self.phones_may_join = self._file is not None and self._file.exists()

    async def open_to_home(self) -> None:
        async with self._changing:
            if not self._network.guest_address:
                self._network.open_to_home()
                self._choose(phones_may_join=True)

    async def close_to_home(self) -> None:
        """Stops listening on the home network, and disconnects the phones. Their seats are kept."""
        async with self._changing:
            self._choose(phones_may_join=False)
            self._network.forget_opened()
            await self._close_home_listeners()

    def resume(self) -> None:
        """Applies the app's remembered choice to the present network, which may be new or missing."""
        if self.is_app and self.phones_may_join:
            with suppress(Refusal):
                self._network.open_to_home()

    def _choose(self, phones_may_join: bool) -> None:
        self.phones_may_join = phones_may_join
        try:
            if self._file and phones_may_join:
                self._file.touch()
            elif self._file:
                self._file.unlink(missing_ok=True)
        except OSError as error:
            log.warning("The choice about phones holds only until the app stops: %s", error)
