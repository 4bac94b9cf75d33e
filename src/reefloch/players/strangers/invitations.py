"""Decides what becomes of Play again's invitations. Each is stored with its sender.

Only a yes makes a table, so an invitation that is declined or lapses leaves nothing behind. One to somebody
who avoids its sender is kept like any other, but never shown to them, so the sender sees only that it lapses.
"""

import secrets

from reefloch.players.career.player import Invitation, Player, find_players
from reefloch.players.documents import UnitOfWork
from reefloch.players.strangers.acquaintances import Relation, relation_of
from reefloch.protocol import limits
from reefloch.protocol.players.people import InvitationNotice, InviteState
from reefloch.tables.commands.strangers import is_kept_apart
from reefloch.tables.refusal import require


def may_meet(one: Player, other: Player) -> bool:
    """Whether neither of two players avoids the other, or is shut out."""
    return not (one.shut_out or other.shut_out or is_kept_apart(one.person, [other.person]))


def sent_to(sender: Player, other: Player) -> list[Invitation]:
    ids = other.person.ids
    return [each for each in sender.invitations if each.to in ids]


def is_recent(invitation: Invitation, date: float) -> bool:
    return date - invitation.at < limits.INVITATION_SECONDS


def waits_for(invitation: Invitation, player: Player, date: float) -> bool:
    """Whether an invitation was accepted, and one of its two players has not taken their seat yet."""
    is_kept = invitation.answer == "yes" and date - invitation.at < limits.ACCEPTED_SECONDS
    return is_kept and player.person.ids.isdisjoint(invitation.seated)


def is_open(invitation: Invitation, date: float) -> bool:
    return invitation.answer is None and not invitation.unshown and is_recent(invitation, date)


def state_of(sender: Player, other: Player, relation: Relation, date: float) -> InviteState:
    """Says whether a player can invite another now, or else why not."""
    unheeded = [
        each for each in sent_to(sender, other) if each.answer != "yes" and each.at >= relation.last_game.at
    ]
    is_today = bool(unheeded) and is_recent(unheeded[-1], date)
    if is_today and not unheeded[-1].answer:
        return "invited"
    if len(unheeded) >= limits.INVITATIONS_IN_A_ROW:
        return "exhausted"
    return "declined" if is_today else "free"


def pending_between(player: Player, other: Player, date: float) -> tuple[Player, Invitation] | None:
    """Returns an invitation, with its sender, that the player would double by inviting the other."""
    for sender, guest in (player, other), (other, player):
        for each in sent_to(sender, guest) if may_meet(player, other) else []:
            if waits_for(each, player, date) or (guest is player and is_open(each, date)):
                return sender, each
    return None


def send(sender: Player, other: Player, relation: Relation, date: float) -> Invitation | None:
    """Adds an invitation within the limits, and returns it. If one is open already, it returns None."""
    state = state_of(sender, other, relation, date)
    if state == "invited":
        return None
    today = [each for each in sender.invitations if is_recent(each, date)]
    require(state == "free" and len(today) < limits.INVITATIONS_A_DAY, "too_many_invitations")
    invitation = Invitation(
        id=secrets.token_urlsafe(12),
        to=other.id,
        game=relation.last_game.game,
        at=date,
        unshown=not may_meet(sender, other),
    )
    sender.invitations = [*sender.invitations[-limits.INVITATIONS_KEPT + 1 :], invitation]
    if not invitation.unshown:
        recent = {id: at for id, at in other.invited_by.items() if date - at < limits.ACCEPTED_SECONDS}
        other.invited_by = recent | {sender.id: date}
    return invitation


def withdraw(sender: Player, other: Player, date: float) -> None:
    """Ends an unanswered invitation as a no does. It still counts for the limits, so it cannot pester."""
    for each in sent_to(sender, other):
        if each.answer is None and is_recent(each, date):
            each.answer = "no"


async def involving(unit: UnitOfWork, player: Player, date: float) -> list[tuple[Player, Player, Invitation]]:
    """Returns a player's recent invitations, sent and received, each after its sender and its guest."""
    sent = [each for each in player.invitations if date - each.at < limits.ACCEPTED_SECONDS]
    guests = await find_players(unit, [each.to for each in sent if each.answer == "yes"])
    ids = [id for id, at in player.invited_by.items() if date - at < limits.ACCEPTED_SECONDS]
    senders = {each.id: each for each in (await find_players(unit, ids)).values()}
    found = [(player, guests[each.to], each) for each in sent if each.answer == "yes" and each.to in guests]
    found += [(sender, player, each) for sender in senders.values() for each in sent_to(sender, player)]
    return [
        (sender, guest, each)
        for sender, guest, each in found
        if sender.id != guest.id and may_meet(sender, guest)
    ]


async def notices(unit: UnitOfWork, player: Player, date: float) -> list[InvitationNotice]:
    """Returns the invitations that wait for a player's answer, and the accepted ones that wait for them."""
    found = []
    for sender, guest, each in await involving(unit, player, date):
        is_due = waits_for(each, player, date) or (guest is player and is_open(each, date))
        if is_due and (relation := await relation_of(unit, sender, guest)):
            other = relation.own if guest is player else relation.other
            accepted = sender is player
            found.append(
                InvitationNotice(
                    id=each.id, name=other.name, avatar=other.avatar, game=each.game, accepted=accepted
                )
            )
    return found
