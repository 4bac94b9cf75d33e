"""The entries of a table's log. They are stored as JSON, and every later release must read them."""

import hashlib
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


def digest(secret: str) -> str:
    """What is stored in place of a key. Keys are random and long, so a plain hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Seat(Stored):
    """Open with no fields; a person's with a name and a digest. A bot in a person's seat stands in."""

    name: str | None = None
    digest: str | None = None
    bot: str | None = None

    @property
    def open(self) -> bool:
        return self.digest is None and self.bot is None


class BaseEntry(Stored):
    request: str | None = None  # identifies the request behind it, so that a retry is harmless


class Created(BaseEntry):
    kind: Literal["created"] = "created"
    game: str
    rules: int
    code: str
    host: str  # a digest
    start_when_full: bool
    uploaded: bool = False  # a record to replay, at which nobody sits


class Arranged(BaseEntry):
    kind: Literal["arranged"] = "arranged"
    seats: list[Seat]
    options: dict[str, bool | int]
    timer: int | None
    hints: bool = False


class Played(BaseEntry):
    """A move with the chance that it causes. The first one is the game's set-up."""

    kind: Literal["played"] = "played"
    events: list[str]
    late: bool = False


class Undone(BaseEntry):
    kind: Literal["undone"] = "undone"


class Said(BaseEntry):
    kind: Literal["said"] = "said"
    name: str | None
    text: str


class HandedOver(BaseEntry):
    kind: Literal["handed_over"] = "handed_over"
    seat: int
    bot: str | None


class Asked(BaseEntry):
    kind: Literal["asked"] = "asked"
    seat: int
    digest: str


class Declined(BaseEntry):
    kind: Literal["declined"] = "declined"
    seat: int


class Recovered(BaseEntry):
    kind: Literal["recovered"] = "recovered"
    seat: int
    digest: str


class Rematched(BaseEntry):
    kind: Literal["rematched"] = "rematched"
    table: str


Entry = Created | Arranged | Played | Undone | Said | HandedOver | Asked | Declined | Recovered | Rematched
Dated = tuple[Entry, float]  # with when it was stored
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(body: str) -> Entry:
    return _ENTRY.validate_json(body)


def write_entry(entry: Entry) -> str:
    return entry.model_dump_json(exclude={"request"} if entry.request is None else None)
