"""Decides the commands that hand a seat to a bot, or to another key."""

from reefloch.protocol import commands as c
from reefloch.tables.commands.lobby import level_for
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
    require_playing(table)
    if holder not in sender.digests:
        require(request.bot is not None, "not_your_seat")
        require(sender.whereabouts(holder) == "away", "not_away")
    bot = None if request.bot is None else level_for(table.ruleset, request.bot)
    return [e.HandedOver(seat=request.seat, bot=bot)]


def _ask(table: Table, ask: c.Ask, sender: Sender) -> e.Asked:
    _holder(table, ask.seat)
    require(not table.roster.has_removed(sender.digests), "removed")
    require(not table.roster.held_by({e.digest(ask.key)}), "key_in_use")
    return e.Asked(seat=ask.seat, digest=e.digest(ask.key))


def _answer(table: Table, answer: c.Answer, sender: Sender) -> list[e.Entry]:
    require_player(table, sender.digests)
    seats = [seat for seat, ask in table.roster.asks.items() if ask.number == answer.ask]
    require(seats, "no_such_ask")
    seat, ask = seats[0], table.roster.asks[seats[0]]
    if not answer.approve:
        return [e.Declined(seat=seat)]
    # Otherwise any player could ask for a rival's seat and approve that on the spot.
    require(ask.digest not in sender.digests, "own_ask")
    require(not table.roster.held_by({ask.digest}), "key_in_use")
    return [e.Recovered(seat=seat, digest=ask.digest)]
