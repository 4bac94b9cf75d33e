"""The bodies of the requests and responses about clubs and their tournaments."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from reefloch.core.options import OptionValue
from reefloch.protocol import limits
from reefloch.protocol.bodies import NewTable, Summary
from reefloch.protocol.fields import GameOptions, Incoming, Key, Name, Number, PlayerKey, TableId, Timer, Word
from reefloch.protocol.players.identity import AsPlayer
from reefloch.protocol.players.profile import ClubName
from reefloch.protocol.players.results import Result


class NewClub(AsPlayer):
    """Starts a club, with the player as its organiser."""

    name: Name
    request: Key  # made up by the client, so that a repeated request starts one club


class VisitClub(Incoming):
    """Asks for a club's page, as a member or as a screen that only shows it."""

    key: PlayerKey | None = None
    screen: Key | None = None
    tournament: Number | None = None  # the number of an earlier one, to show in place of the latest


class WatchClub(Incoming):
    """Opens a club's socket, for the members on one device or, with no keys, for a screen."""

    type: Literal["hello"] = "hello"
    protocol: Number
    keys: Annotated[list[PlayerKey], Field(max_length=limits.PLAYERS_PER_DEVICE)] = Field(
        default_factory=list
    )
    screen: Key | None = None


class ReadInvitation(Incoming):
    """Asks which club an invitation is for."""

    invitation: Key


class ClubInvitation(ClubName):
    """Says what an invitation is for."""

    restores: str | None  # the name of the member whose place it gives
    avatar: str | None  # that member's
    avatars: list[str]  # those that members have, so that a newcomer can take another


class JoinClub(Incoming):
    """Joins with the club's invitation, or takes a member's place with the one that restores them."""

    type: Literal["join"] = "join"
    invitation: Key
    name: Name


class OpenTable(Incoming):
    """Makes a table that the club's page lists."""

    type: Literal["open_table"] = "open_table"
    table: NewTable


class TakeSeat(Incoming):
    """Asks for the key to one's seat in the tournament's present round."""

    type: Literal["take_seat"] = "take_seat"


class CheckIn(Incoming):
    """Enters a member for the tournament's next rounds or, if not `present`, has them drop out."""

    type: Literal["check_in"] = "check_in"
    member: Word
    present: bool


class RemoveMember(Incoming):
    """Ends a membership: one's own, or as an organiser anyone's."""

    type: Literal["remove"] = "remove"
    member: Word


class RestoreMember(Incoming):
    """Makes an invitation that gives a member's place to whoever uses it, once."""

    type: Literal["restore"] = "restore"
    member: Word


class SetOrganiser(Incoming):
    """Gives or takes the organiser's role."""

    type: Literal["set_organiser"] = "set_organiser"
    member: Word
    organiser: bool


class VoidResult(Incoming):
    """Takes a table out of the standings and the tournament."""

    type: Literal["void"] = "void"
    table: TableId


class StartSeason(Incoming):
    """Starts the season of this number."""

    type: Literal["start_season"] = "start_season"
    season: Number


class PlanTournament(Incoming):
    """Opens a tournament for checking in."""

    type: Literal["plan"] = "plan"
    game: Word
    options: GameOptions = Field(default_factory=dict)
    timer: Timer | None = None
    rounds: Annotated[int, Field(ge=1, le=limits.ROUNDS)]
    table_size: Number = 4  # at most
    rated: bool = False


class StartRound(Incoming):
    """Seats everyone who has checked in for the round of this number."""

    type: Literal["start_round"] = "start_round"
    round: Number


class AddRound(Incoming):
    """Makes the latest tournament one round longer, also once it is over."""

    type: Literal["add_round"] = "add_round"
    rounds: Annotated[int, Field(ge=1, le=limits.ROUNDS)]  # how many it then has


class RenewLinks(Incoming):
    """Replaces the club's invitation and its link for a screen."""

    type: Literal["renew_links"] = "renew_links"


class EndTournament(Incoming):
    """Ends the tournament with the results so far."""

    type: Literal["end"] = "end"


MemberCommand = JoinClub | OpenTable | TakeSeat | CheckIn | RemoveMember
TournamentCommand = PlanTournament | StartRound | AddRound | EndTournament
OrganiserCommand = RestoreMember | SetOrganiser | RenewLinks | VoidResult | StartSeason | TournamentCommand
AnyClubCommand = MemberCommand | OrganiserCommand


class ClubCommand(AsPlayer):
    """Asks for a change to a club."""

    command: Annotated[AnyClubCommand, Field(discriminator="type")]


class ClubAnswer(BaseModel):
    """Holds what a command made, if anything."""

    table: str | None = None
    key: str | None = None  # to the seat at that table
    invitation: str | None = None


class MemberInfo(BaseModel):
    """Describes a member."""

    id: str
    name: str
    avatar: str | None
    organiser: bool
    here: bool
    without_seat: bool = False  # whether they were restored while their game in the tournament was under way


class Standing(BaseModel):
    """Holds one line of the standings."""

    rank: int
    member: str
    name: str
    points: float
    games: int
    wins: int
    rivals: float = 0  # in a tournament, the average points of the people met


class RoundTable(BaseModel):
    """Describes a table of a tournament's round."""

    id: str
    members: list[str | None]  # by seat; None for a bot
    points: list[float] | None  # None until the game is over
    void: bool


class TournamentInfo(BaseModel):
    """Describes a club's tournament."""

    game: str
    options: dict[str, OptionValue]
    timer: int | None
    rated: bool
    planned: int  # rounds
    status: Literal["waiting", "playing", "over"]  # "waiting" before each round
    present: list[str]
    rounds: list[list[RoundTable]]
    standings: list[Standing]  # of all who played, also those who are no longer members


class PastTournament(BaseModel):
    """Sums up a tournament that is over, and was followed by another."""

    number: int  # from 1
    game: str
    at: float | None  # when it began; None if that was not stored
    winners: list[str]  # their names


class ClubResult(Result):
    """Says what a game meant for a club."""

    season: int
    points: dict[str, float]  # by member; empty if it does not count
    winners: list[str]
    void: bool = False


class ClubPage(BaseModel):
    """Holds all that a club's page shows. A screen gets no code, and made-up ids in place of the tables'."""

    name: str
    you: str | None  # None for a screen, which gets neither of the next two
    invitation: str | None
    screen: str | None
    members: list[MemberInfo]
    tables: list[Summary]
    results: list[ClubResult]
    season: int
    this_season: dict[str, list[Standing]]  # by game
    all_time: dict[str, list[Standing]]
    tournament: TournamentInfo | None
    unattended: bool = False  # whether any member may keep the tournament going, as no organiser is here
    past_tournaments: list[PastTournament]  # the latest first


class ClubUpdate(BaseModel):
    """Brings a club's whole page, as the first of the hello's keys sees it."""

    type: Literal["club"] = "club"
    page: ClubPage
    members: list[str | None]  # for each of the hello's keys, its member's id


class Replacement(BaseModel):
    """Holds a new value for the part of a page that these keys and indexes lead to."""

    path: list[str | int]
    value: Any


class ClubChanges(BaseModel):
    """Says how a club's page has changed since the last message."""

    type: Literal["changes"] = "changes"
    changes: list[Replacement]
