"""Listening sockets, as macOS and Windows treat them."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import uvicorn

from reefloch.server.runtime import network
from reefloch.server.runtime.listener import Listener
from reefloch.server.runtime.network import EVERYWHERE, LOOPBACK
from tests.support.tables import TIMEOUT


def test_a_usual_port_that_another_program_would_share_is_passed_over(monkeypatch):
    """A bind succeeds whoever else listens, as it can on macOS. No socket is really bound."""

    def program(port, status):
        used = SimpleNamespace(laddr=SimpleNamespace(port=port), status=status)
        return SimpleNamespace(info={"net_connections": [used]})

    hidden = SimpleNamespace(info={"net_connections": None})  # another user's
    programs, bound = [program(8000, psutil.CONN_LISTEN), program(8001, psutil.CONN_CLOSE_WAIT), hidden], []
    monkeypatch.setattr(psutil, "process_iter", lambda attributes: programs)
    monkeypatch.setattr(
        socket, "create_server", lambda address, **_: bound.append(address) or socket.socket()
    )
    network.listen(EVERYWHERE, None).close()
    assert bound == [(EVERYWHERE, 8001)]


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
