"""Answers a player's requests about the people whom they have played: to list, avoid and invite them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from reefloch.games import find_ruleset
from reefloch.players.career.player import Invitation, Player, authenticate, find_players
from reefloch.players.documents import UnitOfWork, transact
from reefloch.players.identity.seat_keys import take_round_seat
from reefloch.players.strangers import avoidance, invitations
from reefloch.players.strangers.acquaintances import (
    Relation,
    id_behind,
    relation_behind,
    relation_of,
)
from reefloch.players.strangers.people_list import people_of
from reefloch.protocol.players.identity import OwnTable
from reefloch.protocol.players.people import (
    AnswerInvitation,
    AskForPeople,
    AvoidAtTable,
    AvoidPerson,
    InvitePerson,
    Joined,
    People,
)
from reefloch.tables.commands.new_tables import reunion_log
from reefloch.tables.log.entries import digest
from reefloch.tables.refusal import Refusal, require
from reefloch.tables.service import TableService


class InvitationAlert(NamedTuple):
    """Tells a player of an invitation, or that theirs was accepted."""

    digests: list[str]  # of the player's keys
    invitation: str
    game: str
    accepted: bool


class _Agreement(NamedTuple):
    """Holds an accepted invitation, and what it takes to make its table."""

    invitation: Invitation
    relation: Relation  # as its sender has it
    is_own: bool  # whether the player who asks is that sender


class PeopleService:
    """Serves a server's players. A method that says no raises Refusal."""

    def __init__(self, tables: TableService, alert: Callable[[InvitationAlert], object] | None) -> None:
        self._tables = tables
        self._alert = alert
        self._documents = tables.runtime.storage.documents
        self._clock = tables.runtime.clock

    async def list_people(self, body: AskForPeople) -> People:
        """Returns the people whom a player has played, the latest first, and those whom they avoid."""
        unit = UnitOfWork(self._documents)
        player = await authenticate(unit, body.key)
        return await people_of(unit, player, body.most, self._clock.date(), body.device)

    async def avoid(self, body: AvoidPerson) -> None:
        """Makes a player avoid someone whom they have played, or undoes that."""

        async def change(unit: UnitOfWork) -> None:
            player = await authenticate(unit, body.key)
            if body.avoid:
                other, relation = await relation_behind(unit, player, body.person)
                avoidance.avoid(player, other, relation.other.name, relation.other.avatar, self._clock.date())
                return
            for other in (
                await find_players(unit, [id_behind(player, body.person, player.avoided)])
            ).values():
                avoidance.stop_avoiding(player, other)

        await transact(self._documents, change)

    async def avoid_at_table(self, table_id: str, body: AvoidAtTable) -> None:
        """Makes a player avoid someone who has a seat at one of their tables, or undoes that."""
        roster = (await self._tables.manager.open(table_id)).table.roster

        async def change(unit: UnitOfWork) -> None:
            player = await authenticate(unit, body.key)
            require(roster.keys_of(player.person.ids), "players_only")
            seats = [seat for seat in roster.seats if seat.name == body.name]
            other = next(iter((await find_players(unit, [seat.player for seat in seats])).values()), None)
            if other is None or other is player:
                raise Refusal("no_such_person")
            if body.avoid:
                avoidance.avoid(player, other, body.name, seats[0].avatar, self._clock.date())
            else:
                avoidance.stop_avoiding(player, other)

        await transact(self._documents, change)

    async def invite(self, body: InvitePerson) -> Joined:
        """Invites someone to play again, or withdraws that. Inviting someone who has asked too is a yes."""
        alerts: list[InvitationAlert] = []

        async def invite(unit: UnitOfWork) -> _Agreement | None:
            alerts.clear()  # of an earlier try
            player, date = await authenticate(unit, body.key), self._clock.date()
            other, relation = await relation_behind(unit, player, body.person)
            require(not player.person.avoids(other.person), "not_met")
            if body.withdraw:
                invitations.withdraw(player, other, date)
                return None
            if pending := invitations.pending_between(player, other, date):
                sender, invitation = pending
                guest = other if sender is player else player
                return await _accept(unit, player, sender, guest, invitation, alerts)
            if (sent := invitations.send(player, other, relation, date)) and not sent.unshown:
                alerts.append(await _alert_for(unit, other, sent))
            return None

        return await self._follow_up(body.key, await transact(self._documents, invite), alerts)

    async def answer(self, body: AnswerInvitation) -> Joined:
        """Accepts or declines an invitation. Its sender, too, takes their seat by accepting."""
        alerts: list[InvitationAlert] = []

        async def answer(unit: UnitOfWork) -> _Agreement | None:
            alerts.clear()  # of an earlier try
            player, date = await authenticate(unit, body.key), self._clock.date()
            for sender, guest, each in await invitations.involving(unit, player, date):
                if each.id == body.invitation and (each.answer == "yes" or invitations.is_open(each, date)):
                    if body.accept:
                        return await _accept(unit, player, sender, guest, each, alerts)
                    each.answer = each.answer or "no"
                    each.seated = sorted({*each.seated, player.id})  # so that it waits for them no longer
            require(not body.accept, "invitation_gone")
            return None

        return await self._follow_up(body.key, await transact(self._documents, answer), alerts)

    async def _follow_up(self, key: str, agreed: _Agreement | None, alerts: list[InvitationAlert]) -> Joined:
        """Sends the alerts of a change that is stored, and seats the player if an invitation was accepted."""
        for each in alerts:
            if self._alert:
                self._alert(each)
        return Joined(table=await self._take_seat(key, agreed) if agreed else None)

    async def _take_seat(self, key: str, agreed: _Agreement) -> OwnTable:
        """Seats a player at an invitation's table, which whoever of the two comes first makes."""
        invitation, relation, manager = agreed.invitation, agreed.relation, self._tables.manager
        table_id, ruleset = digest(f"table of {invitation.id}")[:16], find_ruleset(invitation.game)
        pair = [relation.other, relation.own]  # the guest has seat 0
        await manager.open_or_create(
            table_id, partial(reunion_log, ruleset, pair, relation.last_game, not relation.are_friends)
        )
        seat_key = await take_round_seat(
            self._documents, key, await manager.open(table_id), int(agreed.is_own)
        )

        async def note(unit: UnitOfWork) -> None:
            player = await authenticate(unit, key)
            for _, _, each in await invitations.involving(unit, player, self._clock.date()):
                if each.id == invitation.id:
                    each.seated = sorted({*each.seated, player.id})

        await transact(self._documents, note)
        return OwnTable(id=table_id, key=seat_key)


async def _accept(
    unit: UnitOfWork,
    player: Player,
    sender: Player,
    guest: Player,
    invitation: Invitation,
    alerts: list[InvitationAlert],
) -> _Agreement:
    if (relation := await relation_of(unit, sender, guest)) is None:
        raise Refusal("invitation_gone")
    if invitation.answer is None:
        invitation.answer = "yes"
        alerts.append(await _alert_for(unit, sender, invitation))
    return _Agreement(invitation, relation, sender is player)


async def _alert_for(unit: UnitOfWork, player: Player, invitation: Invitation) -> InvitationAlert:
    digests = [each.digest for each in (await unit.find_all(Player, player.person.ids)).values()]
    return InvitationAlert(digests, invitation.id, invitation.game, invitation.answer == "yes")
