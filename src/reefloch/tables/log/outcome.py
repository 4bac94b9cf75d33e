"""How a finished game counts for its players."""

from typing import NamedTuple

from reefloch.protocol.players import Result, SeatResult
from reefloch.tables.log.entries import Seat
from reefloch.tables.log.table import Table


class Outcome(NamedTuple):
    """Holds a result, and what it takes to credit it."""

    result: Result
    players: list[str | None]  # by seat
    rated: list[bool]  # by seat
    counts: list[dict[str, int]]  # by seat, in the game's own terms
    club: str | None
    earlier: "dict[int, Outcome]"  # by seat, the loss of a player whose seat went to a newcomer


def outcome_of(table: Table) -> Outcome:
    """Returns the outcome of a table whose game is over."""
    left = [table.has_left(number) for number in range(len(table.seats))]
    earlier = {}
    for number, holder in table.replaced:
        if all(seat.player != holder.player for seat in table.seats):
            seats = [holder if each == number else seat for each, seat in enumerate(table.seats)]
            earlier[number] = _outcome(
                table, seats, [gone or each == number for each, gone in enumerate(left)]
            )
    return _outcome(table, table.seats, left)._replace(earlier=earlier)


def _outcome(table: Table, holders: list[Seat], left: list[bool]) -> Outcome:
    """Returns the outcome for these holders of the seats. Those who left share the last place."""
    scores, career = table.position(None)["scores"], table.ruleset.career
    ranking = [(not gone, 0 if gone else score) for gone, score in zip(left, scores, strict=True)]
    seats = [
        SeatResult(
            name=seat.name or table.roster.name(number) or "",
            avatar=seat.avatar,
            bot=None if seat.name else seat.bot,
            score=scores[number],
            place=1 + sum(other > ranking[number] for other in ranking),
            left=left[number],
        )
        for number, seat in enumerate(holders)
    ]
    result = Result(
        table=table.id,
        game=table.ruleset.name,
        at=table.played_at,
        stopped=table.ending == "stopped",
        practice=table.practice,
        seats=seats,
    )
    facts, numbers = table.referee.history.open_facts(), range(len(holders))
    return Outcome(
        result,
        players=[seat.player for seat in holders],
        rated=[table.is_rated(seat) and not result.stopped for seat in numbers],
        counts=[dict(career.count(facts, seat)) if career else {} for seat in numbers],
        club=table.club,
        earlier={},
    )
