"""A table's WebSocket, from hello to goodbye."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from reefloch.protocol import VERSION, limits
from reefloch.protocol import commands as c
from reefloch.protocol.fields import Word, first_fault
from reefloch.protocol.updates import Done, Farewell, Refused
from reefloch.server.api.guards import address_of
from reefloch.tables.live.manager import TableManager
from reefloch.tables.live.session import TableSession
from reefloch.tables.live.viewer import Outbox, Viewer
from reefloch.tables.log.entries import digest
from reefloch.tables.rate_limiter import RateLimiter
from reefloch.tables.refusal import Refusal, require

POLICY_VIOLATION = 1008
PASSING_TROUBLES = ("too_many_sockets", "storage_failed", "too_fast")


class Sockets:
    def __init__(self, hall: TableManager) -> None:
        self._hall = hall
        self._open: Counter[str | None] = Counter()  # by address, and under None in all
        self._chat = RateLimiter(limits.CHAT, hall.clock)

    async def serve(self, socket: WebSocket, table_id: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                with self._counted(address_of(socket.scope)):
                    hello = await _hello(socket)
                    live = await self._hall.open(table_id)
                    require(not live.table.uploaded, "no_such_table")
                    await _Visit(socket, self._hall, live, hello, self._chat).run()
            except Refusal as refusal:
                farewell = Farewell(**dict(refusal.problem), retry=refusal.code in PASSING_TROUBLES)
                await socket.send_text(farewell.model_dump_json())
                await socket.close(POLICY_VIOLATION)

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        room = self._open[None] < limits.SOCKETS and self._open[address] < limits.SOCKETS_PER_ADDRESS
        require(room, "too_many_sockets")
        self._open.update([None, address])
        try:
            yield
        finally:
            self._open.subtract([None, address])
            if not self._open[address]:
                del self._open[address]


class _Visit:
    def __init__(
        self, socket: WebSocket, hall: TableManager, live: TableSession, hello: c.Hello, chat: RateLimiter
    ) -> None:
        self._socket = socket
        self._hall = hall
        self._live = live
        self._chat = chat
        self._messages = RateLimiter(limits.MESSAGES, hall.clock)
        self._ended = asyncio.Event()
        self._viewer = Viewer(Outbox(self._ended.set), hello.keys, hello.seat)

    async def run(self) -> None:
        self._live.attach(self._viewer)
        tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            for task in tasks:
                task.add_done_callback(lambda _: self._ended.set())
            await self._ended.wait()
        finally:
            self._live.detach(self._viewer)
            self._hall.keep(self._live.table.id)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in tasks:
            if not task.cancelled() and not isinstance(task.exception(), WebSocketDisconnect):
                task.result()  # a fault of ours, for the server's log

    async def _write(self) -> None:
        while True:
            text = await self._viewer.outbox.get()
            try:
                await self._socket.send_text(text)
            except RuntimeError:  # how uvicorn says that it has closed the socket itself
                return

    async def _read(self) -> None:
        while True:
            text = await _receive(self._socket)
            try:
                self._messages.spend()
                request = _parse(text)
                if isinstance(request, c.Hello):
                    raise Refusal("hello_first")
                await self._carry_out(request)
                self._viewer.outbox.put(Done(id=request.id))
            except Refusal as refusal:
                self._viewer.outbox.put(Refused(**dict(refusal.problem), id=_id_in(text)))
            await asyncio.sleep(0)  # a burst of cheap messages must not hold up other tables

    async def _carry_out(self, request: c.AnyRequest) -> None:
        viewer, live = self._viewer, self._live
        if isinstance(request, c.Watch | c.Undo | c.Sit | c.Ask):
            self._messages.spend(cost=limits.HISTORY_COST)
        if isinstance(request, c.Say):
            speaker = request.seat if request.seat in live.table.held_by(viewer.digests) else None
            self._chat.spend((live.table.id, speaker, live.table.host in viewer.digests))
        if isinstance(request, c.Watch):
            require(request.seat in (None, *live.table.held_by(viewer.digests)), "not_your_seat")
            viewer.wanted = request.seat
            live.publish()
        elif isinstance(request, c.Rematch):
            await self._hall.rematch(live, viewer)
        elif isinstance(request, c.Sit | c.Ask):
            await self._bring_key(request)
        elif isinstance(request, c.Ping):
            if request.id:  # the page's own pings only test the line
                await live.freshen()
        elif await live.carry_out(request, viewer):
            self._messages.spend(cost=-isinstance(request, c.Move))

    async def _bring_key(self, request: c.Sit | c.Ask) -> None:
        """The socket holds the key first, so that it never sees its own new seat as a stranger's."""
        digests, brought = self._viewer.digests, digest(request.key)
        is_new = brought not in digests
        self._viewer.hold(request.key)
        try:
            await self._live.carry_out(request, self._viewer)
        except Refusal:
            if is_new:
                del digests[brought]
            raise
        finally:
            self._live.publish()


class _Identified(BaseModel):
    id: Word


def _id_in(text: str | bytes) -> str | None:
    try:
        return _Identified.model_validate_json(text).id
    except ValidationError:
        return None


async def _hello(socket: WebSocket) -> c.Hello:
    try:
        hello = _parse(await asyncio.wait_for(_receive(socket), limits.HELLO_SECONDS))
    except TimeoutError:
        raise WebSocketDisconnect from None
    if not isinstance(hello, c.Hello):
        raise Refusal("hello_first")
    require(hello.protocol == VERSION, "wrong_protocol", version=VERSION)
    return hello


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def _parse(text: str | bytes) -> c.Command:
    try:
        return c.COMMANDS.validate_json(text)
    except ValidationError as error:
        code, details = first_fault(error.errors())
        raise Refusal(code, **details) from None
