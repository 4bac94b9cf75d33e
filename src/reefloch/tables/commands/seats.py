"""Decides the commands that hand a seat to a bot, to a newcomer, or to its holder's new key."""

from reefloch.protocol import commands as c
from reefloch.tables.commands.lobby import level_for, with_seat
from reefloch.tables.commands.sender import Sender, require_player, require_playing
from reefloch.tables.log import entries as e
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import require


def decide(table: Table, request: c.SeatRequest, sender: Sender) -> list[e.Entry]:
    match request:
        case c.HandOver():
            return _hand_over(table, request, sender)
        case c.Ask():
            return [_ask(table, request, sender)]
        case c.Withdraw():
            seat = _seat_asked_for(table, request.ask)
            require(table.roster.asks[seat].digest in sender.digests, "no_such_ask")
            return [e.Declined(seat=seat)]
        case c.Answer():
            return _answer(table, request, sender)


def _holder(table: Table, seat: int) -> str:
    """Returns the digest of the person who has a seat, or refuses if there is none."""
    holder = table.seats[seat].digest if seat < len(table.seats) else None
    require(holder, "not_a_person")
    return holder or ""


def _hand_over(table: Table, request: c.HandOver, sender: Sender) -> list[e.Entry]:
    require_player(table, sender.digests)
    holder = _holder(table, request.seat)
    if request.bot or not table.seats[request.seat].bot or table.status != "waiting":
        require_playing(table)  # but a bot that came along to a lobby can be sent away there
    if holder not in sender.digests:
        require(request.bot is not None, "not_your_seat")
        require(sender.whereabouts(holder) == "away", "not_away")
    if request.seat in table.roster.resigned:
        return []  # not refused, as programs take their seats back whenever they reconnect
    bot = None if request.bot is None else level_for(table.ruleset, request.bot)
    return [e.HandedOver(seat=request.seat, bot=bot)]


def _ask(table: Table, ask: c.Ask, sender: Sender) -> e.Asked:
    roster, digest = table.roster, e.digest(ask.key)
    require(not roster.has_removed(sender.digests), "removed")
    _require_available(table, ask.seat, digest, ask.name)
    by = sorted(roster.members().intersection(sender.digests))
    return e.Asked(seat=ask.seat, digest=digest, name=ask.name, by=by)


def _require_available(table: Table, seat: int, digest: str, name: str | None) -> None:
    """Refuses a request that could not be granted now."""
    if name is None:
        _holder(table, seat)
    else:
        require(table.status != "over", "game_over")
        require(seat < len(table.seats) and (table.seats[seat].bot or table.seats[seat].open), "seat_taken")
        table.roster.require_free_name(name, digest)
    require(not table.roster.held_by({digest}), "key_in_use")


def _seat_asked_for(table: Table, number: int) -> int:
    seats = [seat for seat, ask in table.roster.asks.items() if ask.number == number]
    require(seats, "no_such_ask")
    return seats[0]


def _answer(table: Table, answer: c.Answer, sender: Sender) -> list[e.Entry]:
    require_player(table, sender.digests)
    seat = _seat_asked_for(table, answer.ask)
    ask = table.roster.asks[seat]
    if not answer.approve:
        return [e.Declined(seat=seat)]
    require(table.roster.may_approve(seat, sender.digests), "own_ask")
    _require_available(table, seat, ask.digest, ask.name)
    if _needs_second_approval(table, seat, sender):
        return [e.Approved(seat=seat, by=sorted(table.roster.players().intersection(sender.digests)))]
    if ask.name is None:
        return [e.Recovered(seat=seat, digest=ask.digest)]
    if table.status == "waiting":
        return with_seat(table, seat, e.Seat(name=ask.name, digest=ask.digest))
    return [e.Seated(seat=seat, digest=ask.digest, name=ask.name)]


def _needs_second_approval(table: Table, seat: int, sender: Sender) -> bool:
    """Whether the sender's approval is not enough to take a seat from a person.

    A request from a second browser looks like a stranger's, so one rival's word counts only where nobody
    else can be asked. It is refused if only the holder could add theirs, so that it can be given again later.
    """
    ask, holder = table.roster.asks[seat], table.seats[seat].digest
    if (
        holder is None
        or holder in sender.digests
        or ask.approved
        or (ask.name and seat in table.roster.resigned)
    ):
        return False
    others = {each.digest for each in table.seats if each.digest and not each.bot}
    others -= {holder, *sender.digests, *ask.barred}
    require(others or sender.whereabouts(holder) != "here", "holder_decides")
    return bool(others)
