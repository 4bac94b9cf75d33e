"""Adds up a player's results one at a time, so that the totals cost the same however many there are."""

from collections import Counter

from pydantic import BaseModel, Field

from reefloch.games import RULESETS
from reefloch.players.record.ratings import Skill, after_game, next_level
from reefloch.protocol import limits
from reefloch.protocol.players import GameRecord, OwnResult, PastRating, Result, Rivalry

CHART_POINTS = 120
LEVELS_TO_BEAT = ("easy", "medium", "hard", "expert")
GENERAL_ACHIEVEMENTS = (
    "first_game",
    "first_win",
    "company",
    "streak",
    "ten_games",
    "all_rounder",
    *(f"beat_{level}" for level in LEVELS_TO_BEAT),
)


class Played(Result):
    """Holds a result as one player stores it, with all that it takes to compute their record again."""

    seat: int
    rivals: list[str | None]  # by seat, the ids of the players
    skills: list[Skill] | None  # by seat, before the game; None if it was not rated
    counts: dict[str, int]
    earned: list[str] = []

    @property
    def skill_after(self) -> Skill | None:
        return after_game(self.skills, [seat.won for seat in self.seats])[self.seat] if self.skills else None

    @property
    def won(self) -> bool:
        return self.seats[self.seat].won

    def shown(self) -> OwnResult:
        before, after = self.skills[self.seat] if self.skills else None, self.skill_after
        return OwnResult(
            **self.model_dump(exclude={"rivals", "skills", "counts"}),
            before=before.rating if before else None,
            after=after.rating if after else None,
        )


class GameTally(BaseModel):
    """Holds a player's totals in one game."""

    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    figures: dict[str, int] = {}
    rivals: dict[str, Rivalry] = {}  # by level or player; the latest last
    skill: Skill = Skill()
    history: list[PastRating] = []

    def add(self, played: Played) -> None:
        career = RULESETS[played.game].career
        self.played += 1
        self.wins += played.won
        self.streak = self.streak + 1 if played.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.best_score = max(self.best_score, played.seats[played.seat].score)
        self.figures = {
            name: self.figures.get(name, 0) + played.counts.get(name, 0)
            for name in (career.figures if career else ())
        }
        self._add_rivals(played)
        if skill := played.skill_after:
            self.skill = skill
            self.history.append(PastRating(at=played.at, value=skill.rating.value))
            if len(self.history) > CHART_POINTS:  # the older half is thinned out
                self.history[: CHART_POINTS // 2] = self.history[: CHART_POINTS // 2 : 2]

    def _add_rivals(self, played: Played) -> None:
        own = played.seats[played.seat].place
        for number, (seat, player) in enumerate(zip(played.seats, played.rivals, strict=True)):
            if number == played.seat:
                continue
            key = f"bot {seat.bot}" if seat.bot else f"player {player}" if player else f"name {seat.name}"
            rivalry = self.rivals.pop(key, Rivalry(name="", bot=bool(seat.bot)))
            self.rivals[key] = rivalry  # which moves it to the end
            rivalry.name = seat.bot or seat.name
            rivalry.ahead += own < seat.place
            rivalry.behind += own > seat.place
            rivalry.tied += own == seat.place
        for key in [key for key, rivalry in self.rivals.items() if not rivalry.bot][: -limits.RIVALS]:
            del self.rivals[key]

    def shown(self, game: str) -> GameRecord:
        return GameRecord(
            **self.model_dump(exclude={"rivals", "skill"}),
            rivals=sorted(self.rivals.values(), key=lambda each: -(each.ahead + each.behind + each.tied)),
            rating=self.skill.rating,
            suggested=next_level(game, self.skill),
        )


class Tally(BaseModel):
    """Holds a player's totals and achievements. They follow from the results alone."""

    games: dict[str, GameTally] = Field(default_factory=dict)
    achievements: dict[str, float] = {}  # with their dates

    def skill(self, game: str) -> Skill:
        return self.games[game].skill if game in self.games else Skill()

    def add(self, played: Played) -> list[str]:
        """Adds a result, unless it was practice or stopped, and returns the achievements that it earned."""
        if played.stopped or played.practice:
            return []
        self.games.setdefault(played.game, GameTally()).add(played)
        earned = [name for name in self._reached(played) if name not in self.achievements]
        self.achievements |= dict.fromkeys(earned, played.at)
        return earned

    def _reached(self, played: Played) -> list[str]:
        if played.seats[played.seat].left:
            return []
        career, counts = RULESETS[played.game].career, Counter(played.counts)
        levels = {seat.bot for seat in played.seats}
        reached = {
            "first_game": True,
            "first_win": played.won,
            "company": sum(not seat.bot for seat in played.seats) > 1,
            "streak": self.games[played.game].streak >= 3,
            "ten_games": sum(game.played for game in self.games.values()) >= 10,
            "all_rounder": sum(game.wins > 0 for game in self.games.values()) >= 2,
            **{f"beat_{level}": played.won and level in levels for level in LEVELS_TO_BEAT},
            **{
                name: counts[count] >= least
                for name, (count, least) in (career.achievements if career else {}).items()
            },
        }
        return [name for name, done in reached.items() if done]


def all_achievements() -> list[str]:
    return [
        *GENERAL_ACHIEVEMENTS,
        *(name for each in RULESETS.values() if each.career for name in each.career.achievements),
    ]
