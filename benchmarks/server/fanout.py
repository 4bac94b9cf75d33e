"""Serves the baseline of `load`: bare uvicorn, answering each move with a fixed update to four sockets."""

import sys
from collections import defaultdict
from typing import Any

import uvicorn

from reefloch.server.runtime.network import LOOPBACK, listen

ROOMS: dict[str, list[Any]] = defaultdict(list)
UPDATE = sys.argv[-1]


async def app(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    room = ROOMS[scope["path"]]
    room.append(send)
    await receive()  # hello
    await send({"type": "websocket.send", "text": UPDATE})
    while (await receive())["type"] == "websocket.receive":
        for seat in room:
            await seat({"type": "websocket.send", "text": UPDATE})
        await send({"type": "websocket.send", "text": '{"type":"done"}'})


if __name__ == "__main__":
    listener = listen(LOOPBACK, 0)
    print(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(app, lifespan="off", log_level="critical", ws_per_message_deflate=False)
    uvicorn.Server(config).run([listener])
