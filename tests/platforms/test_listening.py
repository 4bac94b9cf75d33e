"""Listening sockets, as macOS and Windows treat them."""

import asyncio
import errno
import socket

import pytest
import uvicorn

from reefloch.server.runtime import network
from reefloch.server.runtime.listener import Listener
from reefloch.server.runtime.network import EVERYWHERE, LOOPBACK
from tests.support.tables import TIMEOUT

WIFI = "192.168.1.20"


@pytest.fixture
def taken(monkeypatch):
    """Makes a bind fail only for the very same address, as on macOS. No socket is really bound."""
    taken = set()

    class LenientSocket(socket.socket):
        def bind(self, address):
            if address in taken:
                raise OSError(errno.EADDRINUSE, "Address already in use")

    def create_server(address, **settings):
        with LenientSocket() as trial:
            trial.bind(address)
        taken.add(address)
        return LenientSocket()

    monkeypatch.setattr(socket, "socket", LenientSocket)
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(network, "home_addresses", lambda: [WIFI])
    return taken


@pytest.mark.parametrize(
    ("ours", "theirs"), [(EVERYWHERE, LOOPBACK), (EVERYWHERE, WIFI), (LOOPBACK, EVERYWHERE)]
)
def test_a_usual_port_that_another_program_would_share_is_passed_over(taken, ours, theirs):
    taken.add((theirs, 8000))
    network.listen(ours, None).close()
    assert taken == {(theirs, 8000), (ours, 8001)}


@pytest.mark.parametrize("ours", [EVERYWHERE, "::"])
def test_a_chosen_port_that_would_open_another_program_is_refused(taken, ours):
    taken.add((LOOPBACK, 9000))
    with pytest.raises(OSError, match="in use"):
        network.listen(ours, 9000)


async def no_content(scope, receive, send):
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


def test_a_listening_socket_that_asyncio_closes_is_opened_again():
    async def status(address):
        while True:
            try:
                reader, writer = await asyncio.open_connection(*address)
            except ConnectionRefusedError:
                await asyncio.sleep(0.02)
            else:
                writer.write(b"GET / HTTP/1.0\r\n\r\n")
                answer = await reader.read()
                writer.close()
                return int(answer.split()[1])

    async def serve():
        bound = network.listen(LOOPBACK, 0)
        address = bound.getsockname()
        listener = Listener(uvicorn.Config(no_content, lifespan="off", log_config=None), bound)
        serving = asyncio.create_task(listener.serve_until_stopped())
        for _ in range(2):
            assert await status(address) == 204
            (server,) = listener.servers
            server.close()  # closes the socket, as a failed accept does on Windows
        assert await status(address) == 204
        listener.should_exit = True
        await serving

    asyncio.run(asyncio.wait_for(serve(), TIMEOUT))
