"""One socket at a table: what it may see, what it has been sent, and what waits to be sent."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, cast

from pydantic import BaseModel

from reefloch.protocol import limits
from reefloch.protocol.updates import ChatUpdate, GameUpdate, SeatInfo, TableUpdate
from reefloch.tables.live.presence import Presence
from reefloch.tables.log.entries import digest
from reefloch.tables.log.table import Table

KEY_START = 4


class Outbox:
    """Bounded, so that a client that stops reading costs little and holds up nobody."""

    def __init__(self, on_overflow: Callable[[], object]) -> None:
        self._texts: deque[str] = deque()
        self._size = 0
        self._filled = asyncio.Event()
        self._on_overflow = on_overflow

    def put(self, message: BaseModel) -> None:
        if len(self._texts) >= limits.UNREAD_MESSAGES or self._size >= limits.UNREAD_BYTES:
            self._on_overflow()
            return
        self._texts.append(message.model_dump_json())
        self._size += len(self._texts[-1])
        self._filled.set()

    async def get(self) -> str:
        while not self._texts:
            self._filled.clear()
            await self._filled.wait()
        self._size -= len(self._texts[0])
        return self._texts.popleft()


class Viewer:
    def __init__(self, outbox: Outbox, keys: Iterable[str], wanted: int | None) -> None:
        self.outbox = outbox
        self.digests: dict[str, str] = {}  # each with the start of its key
        for key in keys:
            self.hold(key)
        self.wanted = wanted
        self._table: TableUpdate | None = None
        self._game: tuple[int | None, int] | None = None  # the seat, and the entry
        self._events = 0
        self._chat = 0

    def hold(self, key: str) -> None:
        self.digests[digest(key)] = key[:KEY_START]

    def seat(self, table: Table) -> int | None:
        """Worked out afresh for every update, so that a revoked key loses its view at once."""
        held = table.held_by(self.digests)
        if len(held) == 1:
            return held[0]
        return self.wanted if self.wanted in held else None

    def send_table(self, table: Table, presence: Presence) -> None:
        seats = [
            SeatInfo(
                name=table.name(number),
                person=seat.digest is not None,
                bot=seat.bot,
                presence=presence.of(seat.digest) if seat.digest else None,
                ask=table.asks[number].number if number in table.asks else None,
            )
            for number, seat in enumerate(table.seats)
        ]
        update = TableUpdate(
            id=table.id,
            code=table.code,
            game=table.ruleset.name,
            options=table.referee.options,
            timer=table.timer,
            hints=table.hints,
            status=table.status,
            after=table.after,
            seats=seats,
            yours=table.held_by(self.digests),
            key_starts=[self.digests[seat.digest] for seat in table.seats if seat.digest in self.digests],
            asking=[seat for seat, ask in table.asks.items() if ask.digest in self.digests],
            host=presence.is_host(table, self.digests),
            rematch=table.rematch,
        )
        if update != self._table:
            self._table = update
            self.outbox.put(update)

    def send_chat(self, table: Table) -> None:
        if table.chat and table.chat[-1].number > self._chat:
            self.outbox.put(ChatUpdate(lines=[line for line in table.chat if line.number > self._chat]))
            self._chat = table.chat[-1].number

    def send_game(self, table: Table, seconds_left: float | None) -> None:
        """Must run after every change of the game, as it takes an undo to have only shortened it."""
        seat, referee = self.seat(table), table.referee
        if table.status == "waiting" or self._game == (seat, table.after):
            return
        length = len(referee.history.events)
        first = min(self._events, length) if self._game and self._game[0] == seat else 0
        known = referee.history.known_events(seat, first, length)
        self._game, self._events = (seat, table.after), length
        self.outbox.put(
            GameUpdate(
                seat=seat,
                after=table.after,
                first=first,
                events=[known[index] for index in range(first, length)],
                revealed={index: event for index, event in known.items() if index < first},
                facts=cast(Any, referee.history.facts(seat, first, length)),
                position=cast(Any, referee.position(seat)),
                legal_moves=referee.moves_of(seat),
                can_undo=table.can_undo(seat),
                seconds_left=seconds_left,
            )
        )

    def resend_game(self) -> None:
        self._game = None
