"""The messages about a player's puzzles, voyages and daily deals."""

from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

from reefloch.protocol import limits
from reefloch.protocol.fields import (
    Incoming,
    Number,
    TableId,
    Word,
)
from reefloch.protocol.players.identity import AsPlayer


class Mistakes(Incoming):
    """Lists the moves of one game that come back as puzzles, and are not mended yet."""

    events: Annotated[list[Number], Field(max_length=limits.MISTAKES_PER_GAME)]
    at: Annotated[float, Field(allow_inf_nan=False)]  # the date of its first review


StarSet = Annotated[int, Field(ge=0, lt=2**limits.STARS)]  # a bit for each goal, the lowest for the first


VoyageStars = Annotated[list[StarSet], Field(max_length=limits.CHALLENGES)]  # by challenge


DayKey = Annotated[Number, Field(strict=False)]  # JSON writes a key as text


class DealResult(Incoming):
    """Says how a player's first try at a day's deal ended."""

    stars: StarSet
    score: Number


class ReviewedGame(Incoming):
    """Says what a review found of a player's habits in one game."""

    game: Word
    at: FiniteFloat  # the date on which it ended
    seat: Number
    habits: Annotated[dict[Word, FiniteFloat], Field(max_length=limits.HABITS_PER_REVIEW)]  # as in the review


class Progress(BaseModel):
    """Holds how far a player has come with the puzzles, the voyages and the daily deals."""

    solved: list[str]
    daily: int  # the last day, counted from 1970, on which they solved the daily puzzle
    mistakes: dict[str, Mistakes]  # by replay
    stars: dict[str, list[int]] = {}  # by game, its `VoyageStars`
    deals: dict[int, DealResult] = {}  # by day, counted from 1970
    begun_deals: list[int] = []  # the latest days whose first try began in a device's own engine
    reviews: dict[str, ReviewedGame] = {}  # the latest, by each review's `digest`


class AddProgress(AsPlayer):
    """Adds to a player's progress. Nothing that was solved or mended on any device comes undone."""

    solved: Annotated[list[TableId], Field(max_length=limits.SOLVED_PER_REQUEST)] = []
    daily: Number = 0
    mistakes: Annotated[dict[TableId, Mistakes], Field(max_length=limits.GAMES_WITH_MISTAKES)] = {}
    stars: dict[Word, VoyageStars] = {}
    deals: Annotated[dict[DayKey, DealResult], Field(max_length=limits.DEALS_PER_REQUEST)] = {}
    begun_deals: Annotated[list[Number], Field(max_length=limits.BEGUN_DEALS_KEPT)] = []
    reviews: Annotated[dict[TableId, ReviewedGame], Field(max_length=limits.REVIEWS_PER_REQUEST)] = {}


class PlayChallenge(AsPlayer):
    """Asks for a table at which the player tries a challenge."""

    game: Word
    number: Annotated[int, Field(ge=1, le=limits.CHALLENGES)]


class PlayDeal(AsPlayer):
    """Asks for the table of the player's first try at a day's deal."""

    day: Number  # the date on their own calendar, counted from 1970
    again: bool = False  # asks for a new table instead, for practice, if the first try has ended
