"""A stored club, and how a game's result changes it."""

from typing import ClassVar

from pydantic import BaseModel, Field

from reefloch.players.clubs.standings import Totals, points_of
from reefloch.players.clubs.tournament import Tournament
from reefloch.players.documents import Document, UnitOfWork
from reefloch.protocol.clubs import ClubResult
from reefloch.protocol.fields import new_key
from reefloch.tables.log.outcome import Outcome

Standings = dict[str, dict[str, Totals]]  # by game and member


class Member(BaseModel):
    """Holds a place in a club. It keeps its id, and so its points, when it is restored to another player."""

    id: str
    player: str
    name: str
    avatar: str | None
    organiser: bool = False
    restoring: str | None = None  # the digest of the invitation that gives this place away


class Club(Document):
    """Holds a club. Its standings are kept added up, so they cost the same however many results there are."""

    kind: ClassVar[str] = "club"
    name: str = ""
    invitation: str = Field(default_factory=new_key)
    screen: str = Field(default_factory=new_key)  # lets a TV show the club
    members: dict[str, Member] = {}  # by id; the longest-standing first
    tables: list[str] = []  # the latest that members have opened
    season: int = 1
    this_season: Standings = {}
    all_time: Standings = {}
    tournament: Tournament | None = None

    @property
    def names(self) -> dict[str, str]:
        return {member.id: member.name for member in self.members.values()}

    def member_of(self, player: str | None) -> Member | None:
        return next((member for member in self.members.values() if member.player == player), None)

    def renew_links(self) -> None:
        self.invitation, self.screen = new_key(), new_key()
        for member in self.members.values():
            member.restoring = None

    def remove(self, member: str) -> None:
        """Ends a membership. The links that they know stop working, and someone is always the organiser."""
        del self.members[member]
        self.renew_links()
        for lines in (*self.this_season.values(), *self.all_time.values()):
            lines.pop(member, None)
        if self.tournament and member in self.tournament.present:
            self.tournament.present.remove(member)
        if self.members and not any(each.organiser for each in self.members.values()):
            next(iter(self.members.values())).organiser = True

    def add_result(self, outcome: Outcome) -> ClubResult | None:
        """Counts a game, if it was the tournament's or two members played. Returns None if no member did."""
        result = outcome.result
        table = self.tournament.table(result.table) if self.tournament else None
        found = [self.member_of(player) for player in outcome.players]
        seated = table.members if table else [member.id if member else None for member in found]
        members = {seat: member for seat, member in enumerate(seated) if member and member in self.members}
        points = points_of(result)
        winners = [each for seat, each in members.items() if result.seats[seat].won]
        void = bool(table and table.void)
        if table and self.tournament and table in self.tournament.unfinished:
            table.points = [each if member else 0 for each, member in zip(points, table.members, strict=True)]
            table.winners, table.void = winners, result.stopped
        if not members:
            return None
        counts = not (result.stopped or void) and (table is not None or len(members) > 1)
        credited = {member: points[seat] for seat, member in members.items()} if counts else {}
        added = ClubResult(**dict(result), season=self.season, points=credited, winners=winners, void=void)
        self.count(added, 1)
        return added

    def count(self, result: ClubResult, sign: int) -> None:
        """Adds a result to the standings or, with a sign of -1, takes it out again."""
        affected = [self.all_time, self.this_season] if result.season == self.season else [self.all_time]
        for standings in affected:
            lines = standings.setdefault(result.game, {})
            for member, points in result.points.items():
                if member in self.members:
                    lines.setdefault(member, Totals()).add(points, member in result.winners, sign)
                    if not lines[member].games:
                        del lines[member]


class Visits(Document):
    """Holds when each member last looked at a club. That changes far more often than the club does."""

    kind: ClassVar[str] = "visits"
    seen: dict[str, float] = {}


async def club_or_empty(unit: UnitOfWork, id: str) -> Club:
    """Returns a stored club, or one with no members, so that an unknown id is refused like a wrong secret."""
    return await unit.find(Club, id) or Club(id=id)


def end_membership(unit: UnitOfWork, club: Club, member: str) -> None:
    """Removes a member. If they were the last, it erases the club and its results."""
    club.remove(member)
    if not club.members:
        unit.erase_results(unit.put(Club(id=club.id)))
