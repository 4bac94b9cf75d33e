"""One server, from taking its database to letting it go."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass, field

import uvicorn

from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from reefloch.server.api.app import make_app
from reefloch.server.runtime.network import Network, listen
from reefloch.server.storage import Database, Store
from reefloch.server.storage.database import Running
from reefloch.server.storage.sqlite import Sqlite
from reefloch.tables.clock import Clock
from reefloch.tables.live.manager import TableManager

PONG_SECONDS = 15  # after which a phone counts as vanished


@dataclass(frozen=True)
class Settings:
    database: Database
    host: str
    port: int | None
    public_url: str | None
    bot_pause: float
    ping: float = limits.PING_SECONDS
    proxies: str = limits.PROXIES
    clock: Clock = field(default_factory=Clock)


class _Listener(uvicorn.Server):
    """Leaves signals to the command, which has more than one listener to stop."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server:
    def __init__(self, settings: Settings, store: Store, listener: socket.socket) -> None:
        self.hall = TableManager(store, settings.clock, settings.bot_pause)
        self.network = Network(listener, settings.public_url, self._serve_on)
        self._database = settings.database
        self._running = Running(self.network.local_address, new_key())
        self._first = listener
        self._config = uvicorn.Config(
            make_app(self.hall, self.network, self._running.secret),
            lifespan="off",
            log_config=None,
            access_log=False,  # paths hold tables' ids, which are invitations
            server_header=False,
            ws_max_size=limits.MESSAGE_BYTES,
            ws_ping_interval=settings.ping,
            ws_ping_timeout=PONG_SECONDS,
            forwarded_allow_ips=settings.proxies,
            ws_per_message_deflate=False,  # some 100 kB for each socket, to shrink messages of 1 kB
            timeout_graceful_shutdown=2,
        )
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}
        self._stopping = False

    async def run(self, on_ready: Callable[[], object]) -> None:
        async with AsyncExitStack() as stack:
            await self._make_known(stack)
            stack.push_async_callback(self.hall.close)
            await self.hall.adopt_timers()
            self._serve_on(self._first)
            on_ready()  # the socket is listening already, and holds connections until they are taken
            while pending := [task for task in self._listeners.values() if not task.done()]:
                await asyncio.gather(*pending)

    def stop(self) -> None:
        """Safe from a signal handler or another thread."""
        self._stopping = True
        for listener in list(self._listeners):
            listener.should_exit = True

    async def _make_known(self, stack: AsyncExitStack) -> None:
        """To its owner's commands, and to any other servers."""
        if isinstance(self._database, Sqlite):
            self._database.announce(self._running)
            return
        from reefloch.server.cluster.peers import Peers  # needs the extra

        peers = Peers(self.hall, self._database, self._running)
        stack.push_async_callback(peers.close)
        await peers.start()

    def _serve_on(self, bound: socket.socket) -> None:
        listener = _Listener(self._config)
        self._listeners[listener] = asyncio.create_task(listener.serve([bound]))
        listener.should_exit = self._stopping


@contextmanager
def open_server(settings: Settings) -> Iterator[Server]:
    with (
        settings.database.opened(serving=True) as engine,
        closing(Store(engine, settings.database.shared)) as store,
        listen(settings.host, settings.port) as listener,
    ):
        yield Server(settings, store, listener)
