"""The first entries of each kind of new table, and its short code."""

import secrets
from collections.abc import Collection

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.core.text import tidy
from reefloch.games import find_ruleset
from reefloch.protocol.bodies import NewGuide, NewTable, PlayOn
from reefloch.tables.commands.chance import set_up
from reefloch.tables.commands.lobby import arrangement, first_open_seat, level_for
from reefloch.tables.commands.sender import Sender
from reefloch.tables.log.entries import Arranged, Created, Entry, Played, Seat, digest
from reefloch.tables.log.table import Table
from reefloch.tables.names import require_free
from reefloch.tables.refusal import Refusal, require

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is mistaken for another
CODE_LENGTH = 6
GUIDE_BOT = "easy"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Returns a short code as it is stored, whatever its letter case, spaces and dashes."""
    return "".join(letter for letter in tidy(typed).upper() if letter.isalnum())


def table_log(body: NewTable, code: str, club: str | None = None) -> list[Entry]:
    """Returns the log of a table as a client asked for it."""
    ruleset = find_ruleset(body.game)
    seats = [Seat(bot=None if level is None else level_for(ruleset, level)) for level in body.bots]
    if body.name is not None:
        seats[first_open_seat(seats)] = _first_person(body.name, body.key)
    arranged = arrangement(ruleset, seats, body.options, body, body.start_when_full)
    created = _created(ruleset, code, digest(body.key), body.start_when_full)
    return [created.model_copy(update={"club": club}), *arranged]


def tournament_log(
    ruleset: Ruleset,
    seats: list[Seat],
    options: dict[str, bool | int],
    timer: int | None,
    club: str,
    code: str,
) -> list[Entry]:
    """Returns the log of a tournament's table, which has no host and starts at once."""
    created = _created(ruleset, code, host="", start_when_full=True).model_copy(
        update={"club": club, "tournament": True}
    )
    return [
        created,
        Arranged(seats=seats, options=options, timer=timer),
        set_up(Referee(ruleset, len(seats), options)),
    ]


def guide_log(body: NewGuide, code: str) -> list[Entry]:
    """Returns the log of a guided game."""
    ruleset = find_ruleset(body.game)
    if ruleset.guide is None:
        raise Refusal("invalid_options", cause=f"{ruleset.name} has no guided game")
    game, script = Referee(ruleset, ruleset.guide.players, {}), ruleset.guide.steps
    for event in script[0]:
        game.apply(event)
    created, *rest = _against_bots(game, 0, body, GUIDE_BOT, code)
    return [created.model_copy(update={"script": script}), *rest]


def play_on_log(game: Referee, body: PlayOn, code: str) -> list[Entry]:
    """Returns the log of a table against bots that goes on from a position."""
    require(game.to_move is not None, "no_such_position")
    return _against_bots(game, existing_seat(game, body.seat), body, body.bot, code)


def upload_log(game: Referee, names: list[str | None], code: str) -> list[Entry]:
    """Returns the log of an uploaded record."""
    created = _created(game.ruleset, code, host="", start_when_full=False).model_copy(
        update={"uploaded": True}
    )
    return [created, *_under_way(game, [Seat(name=name) for name in names])]


def alias_log(table: Table, code: str) -> list[Entry]:
    """Returns the log of a table that stands for a finished one in a replay's link."""
    created = _created(table.ruleset, code, host="", start_when_full=False)
    arranged = Arranged(seats=[Seat()] * len(table.seats), options={}, timer=None)
    return [created.model_copy(update={"uploaded": True, "replay_of": table.id}), arranged]


def _against_bots(game: Referee, seat: int, person: NewGuide | PlayOn, level: str, code: str) -> list[Entry]:
    seats = [Seat(bot=level_for(game.ruleset, level))] * game.players
    seats[seat] = _first_person(person.name, person.key)
    created = _created(game.ruleset, code, digest(person.key), start_when_full=True)
    return [created.model_copy(update={"practice": True}), *_under_way(game, seats)]


def _first_person(name: str, key: str) -> Seat:
    require_free(name, people=())
    return Seat(name=name, digest=digest(key))


def _under_way(game: Referee, seats: list[Seat]) -> list[Entry]:
    return [Arranged(seats=seats, options=game.options, timer=None), Played(events=game.events())]


def rematch_log(table: Table, lobby: bool, sender: Sender, code: str) -> list[Entry]:
    """Returns the log of a table for the same people. A bot keeps the seat of anyone who has left."""
    roster = table.roster
    here = {each for each in roster.members() if sender.whereabouts(each) == "here"}
    seats = [_seat_again(seat, here) for seat in table.seats]
    # A lobby needs a host who is there to start it.
    host = (
        min(roster.players().intersection(sender.digests))
        if lobby and roster.host not in here
        else roster.host
    )
    people = {
        "guests": {each: name for each, name in roster.guests.items() if each in here or each == host},
        "removed": sorted(roster.removed),
        "guarded": roster.guarded,
        "club": table.club,
    }
    created = _created(table.ruleset, code, host, start_when_full=not lobby).model_copy(update=people)
    return [created, *arrangement(table.ruleset, seats, table.referee.options, table, start=not lobby)]


def _seat_again(seat: Seat, here: Collection[str]) -> Seat:
    if seat.digest is None:
        return Seat(bot=seat.bot)
    # The game counts for a player only once they have come to it, and claimed the seat again.
    return seat.model_copy(update={"player": None, "bot": None if seat.digest in here else seat.bot})


def _created(ruleset: Ruleset, code: str, host: str, start_when_full: bool) -> Created:
    return Created(
        game=ruleset.name, rules=ruleset.version, code=code, host=host, start_when_full=start_when_full
    )


def existing_seat(game: Referee, seat: int) -> int:
    """Returns `seat`, or refuses if the game has no such seat."""
    require(0 <= seat < game.players, "no_such_seat", number=seat, last=game.players - 1)
    return seat
