"""Who may do what before the start, and the entries that it makes."""

import secrets
from collections.abc import Collection, Mapping
from importlib.resources import files

from reefloch.bots import find_level
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.core.records.record_file import parse_record
from reefloch.core.text import tidy
from reefloch.games import find_ruleset
from reefloch.protocol.bodies import NewGuide, NewTable, PlayOn
from reefloch.protocol.commands import Arrange, Leave, SeatPlan, Sit, Start
from reefloch.tables.coaching.replays import seat_of
from reefloch.tables.log.entries import Arranged, Created, Entry, Played, Seat, digest
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import require

# Never the module-level generator: uvicorn's pings show its output to clients.
SYSTEM_RNG = secrets.SystemRandom()
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is mistaken for another
CODE_LENGTH = 6
GUIDE_BOT = "easy"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return "".join(letter for letter in tidy(typed).upper() if letter.isalnum())


def new_log(body: NewTable, code: str) -> list[Entry]:
    ruleset = find_ruleset(body.game)
    seats = [Seat(bot=None if level is None else find_level(level)) for level in body.bots]
    if body.name is not None:
        seats[_open_seat(seats)] = Seat(name=body.name, digest=digest(body.key))
    arranged = _arrangement(ruleset, seats, body.options, body, body.start_when_full)
    return [_created(ruleset, code, digest(body.key), body.start_when_full), *arranged]


def guide_log(body: NewGuide, code: str) -> list[Entry]:
    """Each game's `guide.json` is a record that stops at a move of seat 0."""
    ruleset = find_ruleset(body.game)
    game = parse_record((files(ruleset.package) / "guide.json").read_bytes(), find_ruleset).referee
    return _against_bots(game, 0, body, GUIDE_BOT, code)


def play_on_log(game: Referee, body: PlayOn, code: str) -> list[Entry]:
    require(game.to_move is not None, "no_such_position")
    return _against_bots(game, seat_of(game, body.seat), body, find_level(body.bot), code)


def upload_log(game: Referee, names: list[str | None], code: str) -> list[Entry]:
    created = _created(game.ruleset, code, host="", start_when_full=False).model_copy(
        update={"uploaded": True}
    )
    return [created, *_under_way(game, [Seat(name=name) for name in names])]


def _against_bots(game: Referee, seat: int, person: NewGuide | PlayOn, level: str, code: str) -> list[Entry]:
    seats = [Seat(bot=level)] * game.players
    seats[seat] = Seat(name=person.name, digest=digest(person.key))
    return [_created(game.ruleset, code, digest(person.key), start_when_full=True), *_under_way(game, seats)]


def _under_way(game: Referee, seats: list[Seat]) -> list[Entry]:
    return [Arranged(seats=seats, options=game.options, timer=None), Played(events=game.events())]


def rematch_log(table: Table, code: str) -> list[Entry]:
    seats = [seat.model_copy(update={"bot": None}) if seat.digest else seat for seat in table.seats]
    arranged = _arrangement(table.ruleset, seats, table.referee.options, table, start=True)
    return [_created(table.ruleset, code, table.host, start_when_full=True), *arranged]


def decide(
    table: Table, request: Sit | Leave | Arrange | Start, digests: Collection[str], is_host: bool
) -> list[Entry]:
    require(table.status == "waiting", "already_started")
    seats, options = table.seats.copy(), table.referee.options
    if isinstance(request, Sit):
        seats[_seat_for(table, request)] = Seat(name=request.name, digest=digest(request.key))
    elif isinstance(request, Leave):
        require(request.seat in table.held_by(digests), "not_your_seat")
        seats[request.seat] = Seat()
    else:
        require(is_host, "host_only")
        if isinstance(request, Start):
            require(not any(seat.open for seat in seats), "seats_open")
            return [_set_up(table.referee)]
        require(request.after == table.after, "stale")
        seats, options = _planned(table, request.seats), request.options
    customs = request if isinstance(request, Arrange) else table
    return _arrangement(table.ruleset, seats, options, customs, table.start_when_full)


def _created(ruleset: Ruleset, code: str, host: str, start_when_full: bool) -> Created:
    return Created(
        game=ruleset.name, rules=ruleset.version, code=code, host=host, start_when_full=start_when_full
    )


def _arrangement(
    ruleset: Ruleset,
    seats: list[Seat],
    options: Mapping[str, object],
    customs: NewTable | Arrange | Table,
    start: bool,
) -> list[Entry]:
    referee = Referee(ruleset, len(seats), options)
    arranged = Arranged(seats=seats, options=referee.options, timer=customs.timer, hints=customs.hints)
    return [arranged, _set_up(referee)] if start and not any(seat.open for seat in seats) else [arranged]


def _set_up(referee: Referee) -> Played:
    return Played(events=referee.preview(None, SYSTEM_RNG))


def _open_seat(seats: list[Seat]) -> int:
    numbers = [number for number, seat in enumerate(seats) if seat.open]
    require(numbers, "no_open_seat")
    return numbers[0]


def _seat_for(table: Table, sit: Sit) -> int:
    number = _open_seat(table.seats) if sit.seat is None else sit.seat
    require(number < len(table.seats) and table.seats[number].open, "seat_taken")
    require(not table.held_by({digest(sit.key)}), "key_in_use")
    require(all(tidy(sit.name) != tidy(name) for name in table.names() if name), "name_taken")
    return number


def _planned(table: Table, plans: list[SeatPlan]) -> list[Seat]:
    people = {number: seat for number, seat in enumerate(table.seats) if seat.digest}
    seats = []
    for plan in plans:
        if plan.person is None:
            seats.append(Seat(bot=None if plan.bot is None else find_level(plan.bot)))
        else:
            require(plan.person in people and plan.bot is None, "bad_seat_plan")
            seats.append(people.pop(plan.person))
    return seats
