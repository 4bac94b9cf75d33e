"""The entries of a table's log. They are stored as JSON, and every later release must read them."""

import hashlib
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


def digest(secret: str) -> str:
    """Returns the hash that is stored in place of a key. Keys are long and random, so it needs no salt."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Stored(BaseModel):
    """A model that is stored, and never changes."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Seat(Stored):
    """Says who has a seat: nobody, a bot, or a person. A bot in a person's seat stands in for them."""

    name: str | None = None
    digest: str | None = None  # of the person's key
    bot: str | None = None
    avatar: str | None = None
    player: str | None = None  # the id of the player for whom the game counts
    program: bool = False  # whether its holder has said that it is a program

    @property
    def open(self) -> bool:
        return self.digest is None and self.bot is None


class BaseEntry(Stored):
    """What every entry has."""

    request: str | None = None  # identifies the request behind it, so that a retry is harmless


class Created(BaseEntry):
    """Starts every log."""

    kind: Literal["created"] = "created"
    game: str
    rules: int
    code: str
    host: str  # the digest of the host's key
    start_when_full: bool
    uploaded: bool = False  # a record to replay, at which nobody sits
    replay_of: str | None = None  # such a table may instead stand for another one, and hide its id
    script: list[list[str]] = []  # a guided game's events, in the steps by which they are played
    practice: bool = False  # whether it is guided, or played on from a replay
    club: str | None = None
    tournament: bool = False  # whether it is a table of that club's tournament
    # A rematch takes these over from the table before it. `Roster` explains them.
    guests: dict[str, str] = {}
    removed: list[str] = []
    guarded: bool = False


class Arranged(BaseEntry):
    """Sets the seats and options. It comes second in every log, and again for each change in the lobby."""

    kind: Literal["arranged"] = "arranged"
    seats: list[Seat]
    options: dict[str, bool | int]
    timer: int | None
    hints: bool = False
    # Both are given when the lobby changes to another game.
    game: str | None = None
    rules: int = 0


class Played(BaseEntry):
    """Holds a move and the chance that it causes. The first one is the game's set-up."""

    kind: Literal["played"] = "played"
    events: list[str]
    late: bool = False  # whether a bot moved for a person whose time had run out


class Undone(BaseEntry):
    """Takes back the last move."""

    kind: Literal["undone"] = "undone"


class Said(BaseEntry):
    """Holds a line of chat. It has no name if a host who never gave one said it."""

    kind: Literal["said"] = "said"
    name: str | None
    text: str


class HandedOver(BaseEntry):
    """Lets a bot stand in for a person or, with no bot, gives the seat back."""

    kind: Literal["handed_over"] = "handed_over"
    seat: int
    bot: str | None


class Asked(BaseEntry):
    """Holds a request for a seat: a newcomer's or, with no name, one for a seat whose link is lost."""

    kind: Literal["asked"] = "asked"
    seat: int
    digest: str
    name: str | None = None
    by: list[str] = []  # the digests of the asker's other keys at this table


class Approved(BaseEntry):
    """Holds the first approval of a request that needs two."""

    kind: Literal["approved"] = "approved"
    seat: int
    by: list[str]


class Seated(BaseEntry):
    """Gives a seat in a running game to a newcomer. Whoever had it becomes a guest."""

    kind: Literal["seated"] = "seated"
    seat: int
    digest: str
    name: str


class Declined(BaseEntry):
    """Turns down or withdraws the request for a seat."""

    kind: Literal["declined"] = "declined"
    seat: int


class Recovered(BaseEntry):
    """Gives a seat to a new key, and revokes its old one."""

    kind: Literal["recovered"] = "recovered"
    seat: int
    digest: str


class Named(BaseEntry):
    """Gives a person a new name. Someone who was not at the table before becomes a guest."""

    kind: Literal["named"] = "named"
    digest: str
    name: str


class AvatarChosen(BaseEntry):
    """Sets the picture of the person in a seat."""

    kind: Literal["avatar_chosen"] = "avatar_chosen"
    seat: int
    avatar: str


class Claimed(BaseEntry):
    """Makes a seat a player's, and perhaps gives it a new key."""

    kind: Literal["claimed"] = "claimed"
    seat: int
    player: str
    digest: str | None = None


class Hinted(BaseEntry):
    """Notes that a seat was given a hint, so that the game is not rated."""

    kind: Literal["hinted"] = "hinted"


class Removed(BaseEntry):
    """Sends a person away from the table."""

    kind: Literal["removed"] = "removed"
    digest: str
    bot: str | None = None  # takes their seat, once the game has started
    guards: bool = False  # whether newcomers need approval from now on


class HostPassed(BaseEntry):
    """Makes another person the host."""

    kind: Literal["host_passed"] = "host_passed"
    digest: str


class Resigned(BaseEntry):
    """Leaves a person's seat to a bot for good. The seat can no longer win."""

    kind: Literal["resigned"] = "resigned"
    seat: int
    bot: str


class Voted(BaseEntry):
    """Adds seats to those that want to stop the game or, if they do not agree, drops the proposal."""

    kind: Literal["voted"] = "voted"
    seats: list[int]
    agree: bool


class Ended(BaseEntry):
    """Ends a game that its rules have not ended."""

    kind: Literal["ended"] = "ended"
    how: Literal["resigned", "stopped"]


class Rematched(BaseEntry):
    """Points to the table of the next game."""

    kind: Literal["rematched"] = "rematched"
    table: str


RequestEntry = Asked | Approved | Declined | Recovered | Seated
RosterEntry = (
    RequestEntry | HandedOver | Named | AvatarChosen | Claimed | Removed | HostPassed | Resigned | Voted
)
Entry = Created | Arranged | Played | Undone | Ended | Said | Hinted | Rematched | RosterEntry
Dated = tuple[Entry, float]  # with the date on which it was stored
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(body: str) -> Entry:
    return _ENTRY.validate_json(body)


def write_entry(entry: Entry) -> str:
    return entry.model_dump_json(exclude={"request"} if entry.request is None else None)
