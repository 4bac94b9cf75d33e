"""Runs the baseline in boardgame_io.js, and plays random moves on it over its Socket.IO protocol."""

import asyncio
import json
import os
import random
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server.clients import SEATS, TIMEOUT, TableClients

PACKAGE = "boardgame.io@0.50.2"
EVENT = "42/snorkeling,"  # how Socket.IO starts an event in the game's namespace
PING, PONG = "2", "3"


@contextmanager
def serving(folder: Path) -> Iterator[tuple[int, int]]:
    """Installs boardgame.io in a folder and runs it. Yields its process id and its port."""
    install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder), PACKAGE]
    subprocess.run(install, check=True)
    script = shutil.copy(Path(__file__).with_suffix(".js"), folder / "server.mjs")
    production = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(["node", script], stdout=subprocess.PIPE, text=True, env=production) as process:
        try:
            assert process.stdout is not None
            yield process.pid, int(process.stdout.readline())
        finally:
            process.kill()


class MatchClients(TableClients):
    """Holds the sockets of one match's four seats."""

    def __init__(self, port: int, match: str) -> None:
        super().__init__([], match)
        self._address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self._match = match

    async def join(self) -> None:
        for seat in range(SEATS):
            socket = await connect(self._address, proxy=None, ping_interval=None, compression=None)
            await socket.recv()
            await socket.send("40/snorkeling,")
            await socket.recv()
            await socket.send(EVENT + json.dumps(["sync", self._match, str(seat), None, SEATS]))
            while not (text := str(await socket.recv())).startswith(f'{EVENT}["sync"'):
                pass
            self._note(seat, json.loads(text.removeprefix(EVENT))[2]["state"])
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read_updates(socket, seat)))

    async def move(self, rng: random.Random, move: str | None = None) -> None:
        state, self.turn = self.turn, None
        assert state is not None, "the game is over"
        self._missing, self._updated = SEATS, asyncio.get_running_loop().create_future()
        seat = state["ctx"]["currentPlayer"]
        name, *arguments = rng.choice(_legal_moves(state["G"], int(seat)))
        action = {"type": "MAKE_MOVE", "payload": {"type": name, "args": arguments, "playerID": seat}}
        message = ["update", action, state["_stateID"], self._match, seat]
        await self._sockets[int(seat)].send(EVENT + json.dumps(message))
        async with asyncio.timeout(TIMEOUT):
            await self._updated

    async def _read_updates(self, socket: ClientConnection, seat: int) -> None:
        async for message in socket:
            text = str(message)
            if text == PING:
                await socket.send(PONG)
            elif text.startswith(f'{EVENT}["update"'):
                self.received += len(text)
                if f'"currentPlayer":"{seat}"' in text:
                    self._note(seat, json.loads(text.removeprefix(EVENT))[2])
                self._missing -= 1
                if not self._missing:
                    self._updated.set_result(None)

    def _note(self, seat: int, state: dict[str, Any]) -> None:
        if state["ctx"]["currentPlayer"] == str(seat) and "gameover" not in state["ctx"]:
            self.turn = state


def _legal_moves(game: dict[str, Any], seat: int) -> list[tuple[Any, ...]]:
    top, cards = game["centre"][-1], sorted(set(game["hand"]))
    fitting = [card for card in cards if card[0] == top[0] or int(card[1]) == int(top[1]) + 1]
    plays = [("play", card) for card in fitting if not game["placedOn"]]
    places = [
        ("place", card, rival)
        for card in cards
        for rival, pile in enumerate(game["piles"])
        if game["hasPlayed"] and rival not in (seat, *game["placedOn"]) and int(card[1]) == 4 - len(pile)
    ]
    return [*plays, *places, ("end",)]
