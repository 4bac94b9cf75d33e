"""A real server on a thread, with a clock that tests turn, and a bare socket to talk to it."""

import asyncio
import json
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from reefloch.protocol.fields import new_key
from reefloch.protocol.http import call
from reefloch.protocol.links import Link
from reefloch.server.runtime.server import Settings, open_server
from reefloch.server.storage import find_database
from reefloch.tables.clock import Clock
from reefloch.tables.log import entries
from tests.support import RECORDS, recorded

TIMEOUT = 30  # only ever reached by a failing test
TODAY = 1_700_000_000  # in the past, whenever this runs
HOST = "host-key-host-key-host-key"
KEYS = [f"key{seat}-" * 5 for seat in range(6)]
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


@dataclass
class Alarm:
    due: float
    action: object

    def cancel(self):
        self.action = None


class HandClock(Clock):
    """Stands still until a test turns it."""

    def __init__(self):
        self.time = 0.0
        self.alarms = []

    def now(self):
        return self.time

    def date(self):
        return TODAY + self.time

    def after(self, seconds, action):
        self.alarms.append(Alarm(self.time + seconds, action))
        return self.alarms[-1]

    async def sleep(self, seconds):
        if seconds:
            woken = asyncio.Event()
            self.after(seconds, woken.set)
            await woken.wait()

    def turn(self, seconds):
        until = self.time + seconds
        while due := [alarm for alarm in self.alarms if alarm.action and alarm.due <= until]:
            alarm = min(due, key=lambda alarm: alarm.due)
            self.time, action, alarm.action = alarm.due, alarm.action, None
            action()
        self.time = until


class Served:
    def __init__(self, database, clock=None, public_url=None, bot_pause=0):
        self.database = str(database)
        self.clock = clock or HandClock()
        self._settings = {"public_url": public_url, "bot_pause": bot_pause, "clock": self.clock}
        self._port = 0
        self._sockets = ExitStack()

    def start(self):
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._open = ExitStack()
        self.server = self._open.enter_context(
            open_server(Settings(find_database(self.database), "127.0.0.1", self._port, **self._settings))
        )
        self.hall, self.url = self.server.hall, self.server.network.local_address
        self._port = int(self.url.rstrip("/").rpartition(":")[2])
        self._thread = threading.Thread(target=lambda: asyncio.run(self.server.run(on_ready)))
        self._thread.start()
        assert ready.wait(TIMEOUT)

    def stop(self):
        self._sockets.close()
        self.server.stop()
        self._thread.join()
        self._open.close()
        if isinstance(self.clock, HandClock):
            self.clock.alarms.clear()

    def restart(self):
        self.stop()
        self.start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(TIMEOUT)

    def on_loop(self, action):
        async def act():
            return action()

        return self.run(act())

    def wait(self, seconds):
        self.on_loop(lambda: self.clock.turn(seconds))

    def until(self, condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.005)

        self.run(poll())

    def call(self, path, body=None):
        return call(self.url + path, body)

    def create(self, game="snorkeling", bots=(None, None), **fields):
        return self.call("api/tables", {"game": game, "bots": list(bots), "key": HOST, **fields})["id"]

    def resume(self, setup, events, bots=None, timer=None):
        """A table in the middle of a game. Its people have NAMES and KEYS, and seat 0 is the host."""
        game, players, options = setup
        seats = [
            entries.Seat(bot=bots[n])
            if n in (bots or {})
            else entries.Seat(name=NAMES[n], digest=entries.digest(KEYS[n]))
            for n in range(players)
        ]

        def log(code):
            created = entries.Created(
                game=game, rules=1, code=code, host=entries.digest(KEYS[0]), start_when_full=True
            )
            return [
                created,
                entries.Arranged(seats=seats, options=options, timer=timer),
                entries.Played(events=events),
            ]

        return self.run(self.hall.create(log)).id

    def link(self, table, seat=None):
        return str(Link(self.url, table, None if seat is None else KEYS[seat]))

    def raw_socket(self, table, **settings):
        settings = {"proxy": None, "max_queue": None, "max_size": None, "close_timeout": 1} | settings
        return self._sockets.enter_context(connect(Link(self.url, table).socket, **settings))

    def connect(self, table, *keys, **hello):
        client = Client(self.raw_socket(table))
        client.socket.send(json.dumps({"type": "hello", "protocol": 1, "keys": keys, **hello}))
        return client

    def seats(self, table, players):
        return [self.connect(table, KEYS[seat]).sync() for seat in range(players)]


@contextmanager
def serving(database, **settings):
    served = Served(database, **settings)
    served.start()
    try:
        yield served
    finally:
        served.stop()


class Client:
    """Keeps every byte that it receives, and the last message of each type."""

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.last = {}
        self.chat = []
        self._pings = count()

    table = property(lambda self: self.last["table"])
    game = property(lambda self: self.last["game"])
    position = property(lambda self: self.game["position"])

    def read(self):
        self.received.append(self.socket.recv(TIMEOUT))
        message = json.loads(self.received[-1])
        self.last[message["type"]] = message
        self.chat += [(line["code"], line["name"], line["text"]) for line in message.get("lines", [])]
        return message

    def until(self, condition):
        while not condition():
            self.read()
        return self

    def answer(self):
        """Reads up to the next answer: None for done, or else the refusal's code."""
        while (message := self.read())["type"] not in ("done", "refused", "farewell"):
            pass
        return message.get("code")

    def ask(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, "id": new_key(), **fields}))
        return self.answer()

    def sync(self):
        assert self.ask("ping", id=str(next(self._pings))) is None
        return self

    def move(self, move=None, **fields):
        self.sync()
        fields = {"after": self.game["after"], "seat": self.game["seat"]} | fields
        return self.ask("move", move=move or self.game["legal_moves"][0], **fields)

    def undo(self):
        self.sync()
        return self.ask("undo", after=self.game["after"], seat=self.game["seat"])


def until_turn_of(client, seat):
    return client.until(lambda: client.position["to_move"] == seat)


def http(served, method, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(served.url).netloc, timeout=30)
    connection.request(method, path, body, {"Content-Type": "application/json", **headers})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


GAMES = pytest.mark.parametrize("path", [RECORDS[3], RECORDS[9]], ids=lambda path: path.stem)


def finished(served, path):
    setup, events, _ = recorded(path)
    return served.resume(setup, events), setup, events


HOME = "127.0.0.2"  # a second loopback address, which plays the home network
