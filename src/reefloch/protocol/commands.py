"""What a client sends on a table's socket."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from reefloch.protocol.fields import ChatText, GameOptions, Incoming, Key, Keys, Name, Number, Timer, Word


class Hello(Incoming):
    """The first message. With no keys, a spectator's."""

    type: Literal["hello"] = "hello"
    protocol: Number
    keys: Keys = Field(default_factory=list)
    seat: Number | None = None  # whose view to get, of several seats held


class Request(Incoming):
    """Answered by `done` or `refused` with the same id. Sent again, it acts once."""

    id: Word


class Ping(Request):
    type: Literal["ping"] = "ping"


class Watch(Request):
    """On a device that holds several seats: whose view to get. None is the public view."""

    type: Literal["watch"] = "watch"
    seat: Number | None


class Sit(Request):
    type: Literal["sit"] = "sit"
    name: Name
    key: Key
    seat: Number | None = None  # None: the lowest open seat


class Leave(Request):
    type: Literal["leave"] = "leave"
    seat: Number


class SeatPlan(Incoming):
    """With neither field, an open seat."""

    person: Number | None = None  # the seat that the person has now
    bot: Word | None = None


class Arrange(Request):
    type: Literal["arrange"] = "arrange"
    after: Number
    seats: list[SeatPlan]
    options: GameOptions
    timer: Timer | None
    hints: bool = False


class Start(Request):
    type: Literal["start"] = "start"


class Move(Request):
    type: Literal["move"] = "move"
    after: Number
    seat: Number
    move: Word


class Undo(Request):
    type: Literal["undo"] = "undo"
    after: Number
    seat: Number


class Say(Request):
    type: Literal["say"] = "say"
    seat: Number | None  # None: the host, who need not have a seat
    text: ChatText


class HandOver(Request):
    type: Literal["hand_over"] = "hand_over"
    seat: Number
    bot: Word | None  # None takes the seat back


class Ask(Request):
    """Asks for a seat whose link is lost. If another player approves, `key` replaces the old one."""

    type: Literal["ask"] = "ask"
    seat: Number
    key: Key


class Answer(Request):
    type: Literal["answer"] = "answer"
    ask: Number
    approve: bool


class Rematch(Request):
    type: Literal["rematch"] = "rematch"


AnyRequest = (
    Ping | Watch | Sit | Leave | Arrange | Start | Move | Undo | Say | HandOver | Ask | Answer | Rematch
)
Command = Hello | AnyRequest
COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
