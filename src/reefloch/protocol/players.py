"""The bodies of the requests and responses about players and their results."""

from typing import Annotated

from pydantic import BaseModel, Field

from reefloch.protocol import limits
from reefloch.protocol.fields import Avatar, Incoming, Keys, Name, Number, TableId, Word

PlayerKey = Annotated[
    str,
    Field(
        pattern=r"^[A-Za-z0-9_-]{44,64}$",
        description="A secret that the client makes up. Its first 22 characters stay when it is renewed.",
    ),
]


class AsPlayer(Incoming):
    """Proves who is asking."""

    key: PlayerKey


class SavePlayer(AsPlayer):
    """Makes a player, or changes their name and avatar."""

    name: Name
    avatar: Avatar | None = None


class RenewKey(AsPlayer):
    """Replaces a player's key, and those of all their seats."""

    new_key: PlayerKey


class HeldSeat(Incoming):
    """Names a seat, with keys of which one holds it."""

    table: TableId
    seat: Number
    keys: Keys


class ClaimSeats(AsPlayer):
    """Makes seats a player's, so that their games count."""

    seats: Annotated[list[HeldSeat], Field(max_length=limits.SEATS_PER_CLAIM)]


class AskForResults(AsPlayer):
    """Asks for a page of a player's results, the latest first."""

    game: Word | None = None
    after: TableId | None = None  # the table of the previous page's last result
    table: TableId | None = None  # asks for this table's result alone


class SeatResult(BaseModel):
    """Says how one seat did in a game."""

    name: str
    avatar: str | None
    bot: str | None  # the level, if the seat was a bot's own
    score: int
    place: int  # from 1; equal places are shared
    left: bool  # whether its person resigned, or left the game to a bot

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.left


class Result(BaseModel):
    """Says how a game ended. It outlives the game's table."""

    table: str
    game: str
    at: float
    stopped: bool  # if so, nobody won or lost
    practice: bool  # whether it was guided, or played on from a replay
    seats: list[SeatResult]


class Rating(BaseModel):
    """Holds a rating as it is shown."""

    value: int
    provisional: bool


class OwnResult(Result):
    """Says what a game meant for one player."""

    seat: int
    before: Rating | None  # None if the game was not rated
    after: Rating | None
    earned: list[str]  # achievements


class Results(BaseModel):
    """Holds a page of results."""

    results: list[OwnResult]
    more: bool


class Rivalry(BaseModel):
    """Counts how often a player finished ahead of one rival, and behind."""

    name: str
    bot: bool  # if so, the name is a level
    ahead: int = 0
    behind: int = 0
    tied: int = 0


class PastRating(BaseModel):
    """Holds a rating and the date on which it was reached."""

    at: float
    value: int


class GameRecord(BaseModel):
    """Sums up a player's results in one game."""

    played: int
    wins: int
    streak: int
    best_streak: int
    best_score: int
    figures: dict[str, int]  # in the game's own terms
    rivals: list[Rivalry]
    rating: Rating
    history: list[PastRating]  # thinned out once there are many
    suggested: str  # the bot level to play next


class ClubName(BaseModel):
    """Names a club."""

    id: str
    name: str


class Profile(BaseModel):
    """Holds all that a player's own page shows, and the keys to their seats."""

    name: str
    avatar: str | None
    tables: dict[str, str]  # seat keys, by table
    games: dict[str, GameRecord]
    achievements: dict[str, float | None]  # each with the date on which it was earned
    clubs: list[ClubName]
    bots: dict[str, dict[str, int]]  # the levels' ratings, by game


class PlayerExport(BaseModel):
    """Holds all that is stored about a player, except their keys."""

    profile: Profile
    results: list[OwnResult]
