"""Serves HTTP on one listening socket."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn

from reefloch.server.runtime.network import listen


class Listener(uvicorn.Server):
    """Serves one address. It leaves signals to the command, which may have several listeners to stop."""

    def __init__(self, config: uvicorn.Config, bound: socket.socket) -> None:
        super().__init__(config)
        self._sockets = [bound]  # uvicorn closes whatever this list holds in the end
        self._address = bound.getsockname()[:2]

    async def serve_until_stopped(self) -> None:
        await self.serve(self._sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def on_tick(self, counter: int) -> bool:
        """Listens again if the socket has closed.

        On Windows, asyncio closes it when a client resets its connection just as that is being accepted:
        https://github.com/python/cpython/issues/93821
        """
        if self._sockets[0].fileno() == -1:
            with suppress(OSError):  # the next tick tries again
                self._sockets[0] = listen(*self._address)
                await self.startup(self._sockets)
        return await super().on_tick(counter)
