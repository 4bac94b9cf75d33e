"""The messages with which a player lists, avoids and invites the people whom they have played."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from reefloch.protocol import limits
from reefloch.protocol.fields import (
    PlayerKey,
    Word,
)
from reefloch.protocol.players.identity import AsPlayer, OwnTable


class AskForPeople(AsPlayer):
    """Asks for the people whom a player has played."""

    most: Annotated[int, Field(ge=1, le=limits.PEOPLE_MET)]
    device: Annotated[list[PlayerKey], Field(max_length=limits.PLAYERS_PER_DEVICE)] = []  # its players' keys


# Someone can be invited, or has been within a day, or either of the two has called that off, or they were
# invited too often in vain.
InviteState = Literal["free", "invited", "declined", "exhausted"]


class KnownPerson(BaseModel):
    """Names another player, as this one knows them."""

    person: str  # stands for them in this player's requests, and in nobody else's
    name: str
    avatar: str | None
    at: float


class Acquaintance(KnownPerson):
    """Describes someone whom a player has played, with the date of their last game."""

    game: str
    invite: InviteState
    on_device: bool = False  # whether the request had their key too


class People(BaseModel):
    """Lists the people whom a player has played and those whom they avoid, the latest first."""

    met: list[Acquaintance]
    more: bool
    avoided: list[KnownPerson]


class InvitePerson(AsPlayer):
    """Invites someone to play their last game together again, or withdraws that invitation."""

    person: Word
    withdraw: bool = False


class AvoidPerson(AsPlayer):
    """Avoids someone for good, or undoes that."""

    person: Word
    avoid: bool


class AvoidAtTable(AsPlayer):
    """Avoids the person who has this name at a table, or undoes that."""

    name: Word
    avoid: bool


class AnswerInvitation(AsPlayer):
    """Accepts or declines one of the profile's invitations."""

    invitation: Word
    accept: bool


class Joined(BaseModel):
    """Names the table of an invitation, once that is accepted."""

    table: OwnTable | None


class InvitationNotice(BaseModel):
    """Tells a player that someone invites them, or has accepted their invitation."""

    id: str
    name: str
    avatar: str | None
    game: str
    accepted: bool  # whether the invitation is the player's own


class SentInvitation(BaseModel):
    """Describes an invitation that a player has sent."""

    person: str  # as in `People`
    game: str
    at: float
    answer: Literal["yes", "no"] | None
