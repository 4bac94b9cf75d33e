"""The bodies of HTTP requests and responses."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from reefloch.protocol import limits
from reefloch.protocol.fields import (
    GameFact,
    GameOptions,
    Incoming,
    Key,
    Keys,
    Name,
    Number,
    TableId,
    Timer,
    Word,
)
from reefloch.protocol.updates import Status


class NewTable(Incoming):
    game: Word
    bots: list[Word | None]  # by seat; None for a person's
    options: GameOptions = Field(default_factory=dict)
    timer: Timer | None = None
    hints: bool = False  # also with other people
    key: Key  # the host's
    name: Name | None = None  # if given, the host takes the lowest open seat
    start_when_full: bool = False


class NewGuide(Incoming):
    game: Word
    key: Key
    name: Name


class Invitation(BaseModel):
    id: str
    code: str
    link: str | None  # None while only this computer can reach the server


class Code(Incoming):
    code: Word


class OwnTables(Incoming):
    tables: dict[TableId, Keys] = Field(max_length=limits.TABLES_PER_SUMMARY)


class Summary(BaseModel):
    id: str
    code: str
    game: str
    status: Status
    names: list[str | None]
    people: list[bool]  # the other names are bots', which the page translates
    your_move: bool
    changed_at: float  # seconds since 1970


class AskForHint(Incoming):
    key: Key
    after: Number


class Hint(BaseModel):
    moves: list[str]
    reason: dict[str, Any]
    forecast: dict[int, float] | None


Viewpoint = int | Literal["all"]  # a seat, or everything shown


class Identifier(BaseModel):
    id: str


class Replay(BaseModel):
    game: str
    options: dict[str, bool | int]
    names: list[str | None]
    people: list[bool]  # by seat: whether its name is a person's own
    stops: list[int]
    facts: list[GameFact]


class Review(BaseModel):
    progress: float  # from 0 to 1
    result: dict[str, Any] | None


class PlayOn(Incoming):
    events: Number
    seat: Number
    key: Key
    name: Name
    bot: Word  # the level for the other seats


class OptionInfo(BaseModel):
    name: str
    default: bool | int
    least: int | None  # None for an option that is on or off
    most: int | None


class GameInfo(BaseModel):
    name: str
    players: list[int]
    options: list[OptionInfo]
    presets: dict[str, dict[str, bool | int]]
    words: dict[str, str]


class Catalogue(BaseModel):
    protocol: int
    build: str  # changes whenever the page or its words do
    games: list[GameInfo]
    levels: list[str]
    words: dict[str, str]  # for the server's refusals


class Reach(BaseModel):
    address: str | None  # where guests find the server; None while only this computer can
    can_open: bool  # whether this client may open it to the home network


class QrText(Incoming):
    link: str = Field(pattern=r"^[!-~]{1,500}$")


class Recovery(Incoming):
    code: Word
    seat: Word  # a number from 0, or a name


class Pruning(Incoming):
    before: float  # a date, in seconds since 1970


class PrivateLink(BaseModel):
    name: str
    link: str
