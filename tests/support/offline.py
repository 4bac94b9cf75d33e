"""The browser's server of tables, on CPython and with its entries in memory."""

import asyncio
import json
from itertools import count
from queue import SimpleQueue

from reefloch.offline.bots import work_on
from reefloch.offline.local_server import LocalServer
from tests.support.tables import InMemory


async def think(work):
    return memoryview(work_on(memoryview(work)))


class Tab(InMemory):
    """Tabs that are given the same logs are in the same browser."""

    def __init__(self, logs=None):
        super().__init__()
        self.logs = logs or self.logs
        self.channels = count()

    def _service(self):
        self.server = LocalServer(self.logs, think, self.clock)
        return self.server.tables

    def text(self, path, body=None):
        """Returns the answer's text, or the code of its refusal."""
        content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        answer = json.loads(self.run(self.server.request(path, content)))
        return answer["text"] if "text" in answer else answer["problem"]["code"]

    def call(self, path, body=None):
        return json.loads(self.text(path, body))

    def _create(self, body):
        return self.call("tables", body)["id"]

    def raw_socket(self, table):
        return Channel(self, table)


class Channel:
    def __init__(self, tab, table):
        self._tab, self._number, self._received = tab, next(tab.channels), SimpleQueue()
        self._task = tab.on_loop(
            lambda: asyncio.ensure_future(tab.server.open(self._number, table, self._received.put))
        )

    def send(self, text):
        self._tab.on_loop(lambda: self._tab.server.receive(self._number, text))

    def recv(self, timeout):
        return self._received.get(timeout=timeout)

    def close(self):
        self.send(None)
        self._tab.until(self._task.done)
