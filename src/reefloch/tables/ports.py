"""What a runtime hands to its tables: storage, a clock, the players, and something that runs bots."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from reefloch.tables.clock import Clock
from reefloch.tables.log.entries import Entry
from reefloch.tables.log.outcome import Outcome

MOST_TRIES = 100  # at changes that turn out to be outdated

_T = TypeVar("_T")


class StoredDocument(NamedTuple):
    """A player or a club as storage keeps it, with its JSON unparsed."""

    id: str
    version: int  # counts its changes, from 1
    body: str


class StoredResult(NamedTuple):
    """A game's result as storage keeps it for one player or club."""

    owner: str  # a document's id
    table_id: str
    game: str
    at: float
    body: str


class Changes(NamedTuple):
    """Changes to players and clubs, all or none."""

    documents: Sequence[StoredDocument] = ()  # each replaces its previous version
    results: Sequence[StoredResult] = ()  # each replaces any of the same owner and table
    erased: Sequence[str] = ()  # owners whose results are deleted
    dropped: Sequence[tuple[str, str]] = ()  # single results that are deleted, by owner and table


class Append(NamedTuple):
    """Entries to add to one table's log, all or none."""

    table_id: str
    first: int  # the first entry's number
    entries: Sequence[Entry]
    at: float  # the date, in seconds since 1970
    changes: Changes = Changes()  # stored in the same transaction
    # Earlier entries to overwrite, by number, which also deletes the snapshot. Only erasing a player does.
    rewritten: Mapping[int, Entry] = {}


class StoredEntry(NamedTuple):
    """An entry as storage returns it, with its JSON still unparsed."""

    number: int
    body: str
    at: float


class StoredSnapshot(NamedTuple):
    """A table's snapshot as storage keeps it, with its JSON unparsed."""

    table_id: str
    length: int  # of the log that it sums up
    turn_began_at: float
    body: str


class TimedTable(NamedTuple):
    """An unfinished table that has a turn timer."""

    id: str
    seconds: int  # for a turn
    earliest: float  # the date on which the turn began, or an earlier one


class Span(NamedTuple):
    """A time during which a runtime was running, and turn timers with it."""

    since: float  # a date
    until: float


class Conflict(Exception):
    """An append failed because its number or a new table's code is taken, or its table was deleted."""


class Outdated(Exception):
    """Changes failed because one of their documents has changed since it was read."""


class Storage(Protocol):
    """Keeps the tables' logs, players and clubs. A method that fails raises the refusal `storage_failed`."""

    async def append(self, append: Append) -> None:
        """Returns once the entries are durable, or raises Conflict or Outdated."""

    async def read(self, table_id: str, first: int) -> Sequence[StoredEntry]:
        """Returns a table's entries in order, from number `first` on."""

    async def find(self, code: str) -> str | None:
        """Returns the id of the table that has this short code."""

    async def save_snapshot(self, snapshot: StoredSnapshot) -> None:
        """Replaces a table's snapshot. Losing one only costs time, so it never raises."""

    async def read_snapshots(self, table_ids: Sequence[str]) -> Sequence[StoredSnapshot]:
        """Returns the snapshots of those tables whose logs have not grown since."""

    async def timed_tables(self) -> Sequence[TimedTable]:
        """Lists the tables whose timers must run even if nobody visits them."""

    async def save_span(self, span: Span) -> None:
        """Stores a span, or extends the one that began at the same date. It never raises."""

    async def read_spans(self) -> Sequence[Span]:
        """Returns the stored spans."""

    async def stop_timing(self, table_id: str) -> None:
        """Leaves a table out of `timed_tables`. This only saves work, so it never raises."""

    async def commit(self, changes: Changes) -> None:
        """Returns once the changes are durable, or raises Outdated."""

    async def read_documents(self, ids: Sequence[str]) -> Sequence[StoredDocument]:
        """Returns those of the documents that exist."""

    async def read_result(self, owner: str, table_id: str) -> StoredResult | None:
        """Returns an owner's result of one table."""

    async def read_results(
        self, owner: str, game: str | None, after: StoredResult | None, count: int
    ) -> Sequence[StoredResult]:
        """Returns an owner's results by falling date and table id, from the one after `after` on."""

    async def read_results_at(self, table_ids: Sequence[str]) -> Sequence[StoredResult]:
        """Returns every owner's results of these tables."""

    async def document_ids(self, prefix: str) -> Sequence[str]:
        """Lists the documents whose ids begin like this."""

    async def tables_of(self, players: Collection[str]) -> Sequence[str]:
        """Lists the tables whose logs name one of these players, the newest first."""

    async def purge(self) -> None:
        """Clears whatever was overwritten or deleted out of the storage's files."""


class Person(NamedTuple):
    """A player as a table gets to know them."""

    id: str
    ids: frozenset[str]  # with those of the players who were merged into them, which older logs have
    name: str
    avatar: str | None


class Players(Protocol):
    """What tables need of the players, who are kept apart from them."""

    async def identify(self, key: str) -> Person:
        """Returns the player whose key this is, or refuses."""

    async def describe(self, ids: Collection[str]) -> dict[str, Person]:
        """Returns those of the players who exist and are not deleted, by the given ids."""

    async def changes_for(self, outcome: Outcome) -> Changes:
        """Returns what to store together with the entry that brings about a result."""


class BotRunner(Protocol):
    """Runs slow work, so that it holds up no table."""

    async def run(self, work: Callable[..., _T], *arguments: object, seconds: float) -> _T:
        """Calls `work` with its time budget as the last argument. Under load it gets less than `seconds`.

        The work may run in another process, so it and its arguments must pickle.
        """

    async def run_when_idle(self, work: Callable[..., _T], *arguments: object, seconds: float) -> _T:
        """Calls `work` as `run` does, with its full budget, but lets some other work go first."""

    async def run_in_place(self, work: Callable[..., _T], *arguments: object) -> _T:
        """Calls `work` in this process, for work whose arguments or result would cost too much to copy."""


class Peers:
    """Tells tables about other runtimes that write to the same storage. This class answers for a lone one."""

    exist = False  # if so, a table in memory may be behind its log
    open_since = math.inf  # the date since which some other runtime is known to have run without a break

    @property
    def in_outage(self) -> bool:
        """Whether the shared storage is out of reach. No turn timer runs out meanwhile."""
        return False

    def connected_to(self, table_id: str) -> frozenset[str]:
        """Returns the key digests of the people who are at a table through another runtime."""
        return frozenset()

    def bot_delay(self, peer_moved_at: float | None) -> float:
        """Returns for how many more seconds a table's bots are left to the runtime that moved last."""
        return 0.0


class Alert(NamedTuple):
    """Tells a person who is not connected that it is their turn."""

    table_id: str
    game: str
    digest: str  # of the person's key
    turn: int  # the index of the turn's first event
    last_call: bool  # whether the turn's time is nearly up


@dataclass(frozen=True)
class Runtime:
    """Holds the ports of the place where tables run: a server, or a browser's tab."""

    storage: Storage
    clock: Clock
    bots: BotRunner
    bot_pause: float  # seconds before each of a bot's moves
    players: Players
    peers: Peers = field(default_factory=Peers)
    alert: Callable[[Alert], object] | None = None  # may be called again with the same alert
    always_open: bool = False  # whether a move can be made at any time, even if the runtime must start for it
