"""One server, from taking its database to letting it go."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import uvicorn

from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from reefloch.server.app import make_app
from reefloch.server.clock import Clock
from reefloch.server.hall import Hall
from reefloch.server.home import Home, Running
from reefloch.server.network import Network, listen
from reefloch.server.storage import Store

PING_SECONDS = 15  # finds a vanished phone, and keeps proxies from closing a quiet socket


@dataclass(frozen=True)
class Settings:
    home: Home
    host: str
    port: int | None
    public_url: str | None
    bot_pause: float
    clock: Clock = field(default_factory=Clock)


class _Listener(uvicorn.Server):
    """Leaves signals to the command, which has more than one listener to stop."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server:
    def __init__(self, settings: Settings, store: Store, listener: socket.socket) -> None:
        self.hall = Hall(store, settings.clock, settings.bot_pause)
        self.network = Network(listener, settings.public_url, self._serve_on)
        self.secret = new_key()
        self._first = listener
        self._config = uvicorn.Config(
            make_app(self.hall, self.network, self.secret),
            lifespan="off",
            log_config=None,
            access_log=False,  # paths hold tables' ids, which are invitations
            server_header=False,
            ws_max_size=limits.MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,  # some 100 kB for each socket, to shrink messages of 1 kB
            timeout_graceful_shutdown=2,
        )
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}
        self._stopping = False

    async def run(self, on_ready: Callable[[], object]) -> None:
        await self.hall.start()
        self._serve_on(self._first)
        on_ready()  # the socket is listening already, and holds connections until they are taken
        try:
            while pending := [task for task in self._listeners.values() if not task.done()]:
                await asyncio.gather(*pending)
        finally:
            await self.hall.close()

    def stop(self) -> None:
        """Safe from a signal handler or another thread."""
        self._stopping = True
        for listener in list(self._listeners):
            listener.should_exit = True

    def _serve_on(self, bound: socket.socket) -> None:
        listener = _Listener(self._config)
        self._listeners[listener] = asyncio.create_task(listener.serve([bound]))
        listener.should_exit = self._stopping


@contextmanager
def open_server(settings: Settings) -> Iterator[Server]:
    home = settings.home
    with home.locked(), closing(Store(home.path)) as store, listen(settings.host, settings.port) as listener:
        server = Server(settings, store, listener)
        home.announce(Running(server.network.local_address, server.secret))
        yield server
