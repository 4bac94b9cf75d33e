"""Decides who may do what at a table, and which entries that adds to its log."""

from collections.abc import Collection
from dataclasses import dataclass

from reefloch.protocol import commands as c
from reefloch.protocol import limits
from reefloch.protocol.bodies import AskForHint
from reefloch.tables.commands import lobby
from reefloch.tables.commands.chance import played
from reefloch.tables.log import entries as e
from reefloch.tables.log.table import Table
from reefloch.tables.refusal import refusing_rule_errors, require

Change = c.Sit | c.Leave | c.Arrange | c.Start | c.Move | c.Undo | c.Say | c.HandOver | c.Ask | c.Answer


@dataclass(frozen=True)
class Sender:
    """The client that sent a command, and who was away at that moment."""

    digests: Collection[str]  # of its keys
    is_host: bool
    away: Collection[int]  # the seats that others may hand to a bot


def decide(table: Table, request: Change, sender: Sender) -> list[e.Entry]:
    """Returns the entries for a command, or none if this very command has been carried out before."""
    if isinstance(request, c.Move | c.Undo):
        # This comes first, or others could guess a secret move by seeing whether it counts as a retry.
        require(request.seat in table.roster.held_by(sender.digests), "not_your_seat")
    fingerprint = e.digest(request.model_dump_json())[:24]
    if fingerprint in table.requests:
        return []
    with refusing_rule_errors():
        if isinstance(request, c.Sit | c.Leave | c.Arrange | c.Start):
            first, *rest = lobby.decide(table, request, sender.digests, sender.is_host)
        else:
            first, rest = _entry(table, request, sender), []
    return [first.model_copy(update={"request": fingerprint}), *rest]


def require_room(table: Table, entry: e.Entry) -> None:
    """Refuses an entry of a kind of which the log has too many."""
    most = limits.MOVES_PER_TABLE if isinstance(entry, e.Played) else limits.OTHER_ENTRIES_PER_KIND
    require(table.counts[entry.kind] < most, "table_worn_out", most=most)


def require_player(table: Table, digests: Collection[str]) -> None:
    """Refuses anyone who has no seat and is not the host."""
    require(table.roster.held_by(digests) or table.roster.host in digests, "players_only")


def require_hint(table: Table, ask: AskForHint) -> None:
    """Refuses a hint unless hints are on and the key holds the seat to move."""
    held = table.roster.held_by({e.digest(ask.key)})
    require(held, "players_only")
    _require_playing(table)
    require(table.ruleset.coaching, "hints_off")
    require(table.hints or sum(seat.digest is not None for seat in table.seats) == 1, "hints_off")
    require(ask.after == table.after, "stale")
    require(table.to_move in held, "not_your_turn")


def require_person(table: Table, seat: int) -> None:
    """Refuses a seat that no person holds."""
    require(seat < len(table.seats) and table.seats[seat].digest, "not_a_person")


def _entry(
    table: Table, request: c.Move | c.Undo | c.Say | c.HandOver | c.Ask | c.Answer, sender: Sender
) -> e.Entry:
    match request:
        case c.Move():
            _require_in_play(table, request)
            require(table.to_move == request.seat, "not_your_turn")
            return played(table.referee, request.move)
        case c.Undo():
            _require_in_play(table, request)
            require(table.can_undo(request.seat), "cannot_undo")
            return e.Undone()
        case c.Say():
            return _say(table, request, sender)
        case c.HandOver():
            return _hand_over(table, request, sender)
        case c.Ask():
            require_person(table, request.seat)
            require(not table.roster.held_by({e.digest(request.key)}), "key_in_use")
            return e.Asked(seat=request.seat, digest=e.digest(request.key))
        case c.Answer():
            return _answer(table, request, sender)


def _require_playing(table: Table) -> None:
    require(table.status != "waiting", "not_started")
    require(table.status != "over", "game_over")


def _require_in_play(table: Table, request: c.Move | c.Undo) -> None:
    _require_playing(table)
    require(request.after == table.after, "stale")
    require(not table.seats[request.seat].bot, "bot_has_seat")


def _say(table: Table, say: c.Say, sender: Sender) -> e.Said:
    if say.seat is None:
        require(table.roster.host in sender.digests, "players_only")
        return e.Said(name=None, text=say.text)
    require(say.seat in table.roster.held_by(sender.digests), "not_your_seat")
    return e.Said(name=table.roster.name(say.seat), text=say.text)


def _hand_over(table: Table, request: c.HandOver, sender: Sender) -> e.HandedOver:
    require_player(table, sender.digests)
    require_person(table, request.seat)
    _require_playing(table)
    if request.seat not in table.roster.held_by(sender.digests):
        require(request.bot is not None, "not_your_seat")
        require(request.seat in sender.away, "not_away")
    return e.HandedOver(
        seat=request.seat, bot=None if request.bot is None else lobby.level_for(table.ruleset, request.bot)
    )


def _answer(table: Table, answer: c.Answer, sender: Sender) -> e.Recovered | e.Declined:
    require_player(table, sender.digests)
    seats = [seat for seat, ask in table.roster.asks.items() if ask.number == answer.ask]
    require(seats, "no_such_ask")
    seat, ask = seats[0], table.roster.asks[seats[0]]
    if not answer.approve:
        return e.Declined(seat=seat)
    # Otherwise any player could ask for a rival's seat and approve that on the spot.
    require(ask.digest not in sender.digests, "own_ask")
    require(not table.roster.held_by({ask.digest}), "key_in_use")
    return e.Recovered(seat=seat, digest=ask.digest)
