"""Decides the commands that come before a game starts."""

from collections.abc import Collection, Mapping

from reefloch.bots import find_level
from reefloch.bots.levels import require_level
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.protocol.bodies import NewTable
from reefloch.protocol.commands import Arrange, Leave, SeatPlan, Sit, Start
from reefloch.tables.commands.chance import played
from reefloch.tables.log.entries import Arranged, Entry, Seat, digest
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import require


def decide(
    table: Table, request: Sit | Leave | Arrange | Start, digests: Collection[str], is_host: bool
) -> list[Entry]:
    """Returns the entries for a command in the lobby, or refuses it."""
    require(table.status == "waiting", "already_started")
    seats, options = table.seats.copy(), table.referee.options
    if isinstance(request, Sit):
        seats[_seat_for(table, request)] = Seat(name=request.name, digest=digest(request.key))
    elif isinstance(request, Leave):
        require(request.seat in table.roster.held_by(digests), "not_your_seat")
        seats[request.seat] = Seat()
    else:
        require(is_host, "host_only")
        if isinstance(request, Start):
            require(not any(seat.open for seat in seats), "seats_open")
            return [played(table.referee, None)]
        require(request.after == table.after, "stale")
        seats, options = _planned(table, request.seats), request.options
    settings = request if isinstance(request, Arrange) else table
    return arrangement(table.ruleset, seats, options, settings, table.start_when_full)


def arrangement(
    ruleset: Ruleset,
    seats: list[Seat],
    options: Mapping[str, object],
    settings: NewTable | Arrange | Table,
    start: bool,
) -> list[Entry]:
    """Returns the entry for these seats and, with `start` and no open seat, the one that starts the game."""
    referee = Referee(ruleset, len(seats), options)
    arranged = Arranged(seats=seats, options=referee.options, timer=settings.timer, hints=settings.hints)
    return [arranged, played(referee, None)] if start and not any(seat.open for seat in seats) else [arranged]


def first_open_seat(seats: list[Seat]) -> int:
    numbers = [number for number, seat in enumerate(seats) if seat.open]
    require(numbers, "no_open_seat")
    return numbers[0]


def _seat_for(table: Table, sit: Sit) -> int:
    number = first_open_seat(table.seats) if sit.seat is None else sit.seat
    require(number < len(table.seats) and table.seats[number].open, "seat_taken")
    require(not table.roster.held_by({digest(sit.key)}), "key_in_use")
    table.roster.require_free_name(sit.name, digest(sit.key))
    return number


def _planned(table: Table, plans: list[SeatPlan]) -> list[Seat]:
    """Returns the seats as the host wants them. People take their keys along to their new seats."""
    people = {number: seat for number, seat in enumerate(table.seats) if seat.digest}
    seats = []
    for plan in plans:
        if plan.person is None:
            seats.append(Seat(bot=None if plan.bot is None else level_for(table.ruleset, plan.bot)))
        else:
            require(plan.person in people and plan.bot is None, "bad_seat_plan")
            seats.append(people.pop(plan.person))
    return seats


def level_for(ruleset: Ruleset, name: str) -> str:
    """Returns the bot level of this name, or raises InvalidOptions if no such bot plays the game."""
    level = find_level(name)
    require_level(ruleset, level)
    return level
