"""The people at a table: who has which seat, who hosts, who is a guest, and who has asked for a seat."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import BaseModel

from reefloch.protocol.updates import ChatCode
from reefloch.tables.log import entries as e
from reefloch.tables.names import name_bots, require_free


class Notice(NamedTuple):
    """What the chat says of an entry."""

    code: ChatCode
    name: str | None
    text: str | None = None


class OpenAsk(BaseModel):
    """A request for a seat that nobody has answered yet."""

    number: int  # of its entry
    digest: str
    name: str | None
    barred: set[str]  # the keys that cannot approve it: the asker's, and those that have already
    approved: bool = False  # by one person


class Roster(BaseModel):
    """Knows each person by the digest of their key. Only its table's entries change it."""

    host: str
    seats: list[e.Seat] = []
    guests: dict[str, str] = {}  # the names of people without a seat, by digest
    removed: set[str] = set()
    # Whether newcomers need approval. A removed person could otherwise come back with a new key.
    guarded: bool = False
    asks: dict[int, OpenAsk] = {}  # by seat
    resigned: set[int] = set()  # seats
    missed: set[int] = set()  # seats whose last turn ran out
    stop_votes: set[int] = set()  # seats

    def name(self, number: int) -> str | None:
        return self.seats[number].name or self._bot_names().get(number)

    def names(self) -> list[str | None]:
        bots = self._bot_names()
        return [seat.name or bots.get(number) for number, seat in enumerate(self.seats)]

    def named(self) -> dict[str, str]:
        """Returns the people's names, by digest."""
        return {seat.digest: seat.name for seat in self.seats if seat.digest and seat.name} | self.guests

    def require_free_name(self, name: str, digest: str) -> None:
        """Refuses a name for a key's holder, if it could be mistaken for anyone else's."""
        others = (theirs for other, theirs in self.named().items() if other != digest)
        require_free(name, others, self._bot_names().values())

    def people(self) -> list[bool]:
        """Says for each seat whether its name is a person's own."""
        return [seat.name is not None for seat in self.seats]

    def held_by(self, digests: Collection[str]) -> list[int]:
        """Returns the seats that the keys with these digests hold."""
        return [number for number, seat in enumerate(self.seats) if seat.digest in digests]

    def players(self) -> set[str]:
        """Returns the digests of the host and of everyone who has a seat."""
        return {self.host, *(seat.digest for seat in self.seats if seat.digest)}

    def members(self) -> set[str]:
        """Returns the digests of the players and the guests."""
        return self.players().union(self.guests)

    def has_removed(self, digests: Collection[str]) -> bool:
        """Whether these keys are of a person who was sent away, and has not been let in again."""
        return not self.removed.isdisjoint(digests) and self.members().isdisjoint(digests)

    def shows_chat_to(self, digests: Collection[str]) -> bool:
        return not (self.members().isdisjoint(digests) if self.guarded else self.has_removed(digests))

    def playing(self) -> set[int]:
        """Returns the seats in which people make the moves."""
        return {number for number, seat in enumerate(self.seats) if seat.digest and not seat.bot}

    def may_approve(self, seat: int, digests: Collection[str]) -> bool:
        """Whether a request for this seat waits for the holder of these keys."""
        ask = self.asks.get(seat)
        if ask is None or (ask.name and seat in self.resigned and self.seats[seat].digest in digests):
            return False  # or a second browser would undo a resignation
        return ask.barred.isdisjoint(digests) and not self.players().isdisjoint(digests)

    def arrange(self, seats: list[e.Seat]) -> None:
        unchanged = {
            number for number, (old, new) in enumerate(zip(self.seats, seats, strict=False)) if old == new
        }
        self.asks = {number: ask for number, ask in self.asks.items() if number in unchanged}
        self.seats = list(seats)
        for seat in seats:
            self.guests.pop(seat.digest or "", None)

    def apply(self, entry: e.RosterEntry, number: int) -> Notice | None:
        """Adds an entry, given its number in the log."""
        playing = self.playing()
        notice = self._follow(entry, number)
        if playing != self.playing():  # a proposal to stop was put to other people
            self.stop_votes.clear()
        return notice

    def _follow(self, entry: e.RosterEntry, number: int) -> Notice | None:
        match entry:
            case e.Resigned():
                self.resigned.add(entry.seat)
                return Notice("resigned", self._change(entry.seat, bot=entry.bot).name)
            case e.Voted():
                self.stop_votes = self.stop_votes.union(entry.seats) if entry.agree else set()
                return Notice("stop_agreed" if entry.agree else "stop_refused", self.name(entry.seats[0]))
            case e.HandedOver():
                return self._hand_over(entry)
            case e.Named():
                return self._name(entry)
            case e.AvatarChosen():
                self._change(entry.seat, avatar=entry.avatar)
                return None
            case e.Claimed():
                self._claim(entry)
                return None
            case e.Removed():
                return self._remove(entry)
            case e.HostPassed():
                self.host = entry.digest
                return Notice("host_passed", self.named()[entry.digest])
        return self._follow_request(entry, number)

    def _follow_request(self, entry: e.RequestEntry, number: int) -> Notice | None:
        match entry:
            case e.Asked():
                barred = {entry.digest, *entry.by}
                self.asks[entry.seat] = OpenAsk(
                    number=number, digest=entry.digest, name=entry.name, barred=barred
                )
            case e.Approved():
                self.asks[entry.seat].barred.update(entry.by)
                self.asks[entry.seat].approved = True
            case e.Declined():
                self.asks.pop(entry.seat, None)
            case e.Recovered():
                return self._recover(entry)
            case e.Seated():
                return self._seat(entry)
        return None

    def _bot_names(self) -> dict[int, str]:
        bots = tuple(number for number, seat in enumerate(self.seats) if seat.bot and not seat.name)
        return name_bots(bots, tuple(self.named().values()))

    def _hand_over(self, entry: e.HandedOver) -> Notice:
        if entry.seat in self.asks and self.asks[entry.seat].name and not entry.bot:
            del self.asks[entry.seat]  # a newcomer may have only a seat that a bot plays
        self.missed.discard(entry.seat)
        return Notice(
            "handed_over" if entry.bot else "taken_back", self._change(entry.seat, bot=entry.bot).name
        )

    def _recover(self, entry: e.Recovered) -> Notice:
        self.asks.pop(entry.seat, None)
        self.guests.pop(entry.digest, None)
        old = self._change(entry.seat, digest=entry.digest)
        if self.host == old.digest:
            self.host = entry.digest
        return Notice("recovered", old.name)

    def _claim(self, entry: e.Claimed) -> None:
        self._change(entry.seat, player=entry.player)
        if entry.digest:
            self._recover(e.Recovered(seat=entry.seat, digest=entry.digest))

    def _seat(self, entry: e.Seated) -> Notice:
        old = self._change(
            entry.seat,
            name=entry.name,
            digest=entry.digest,
            bot=None,
            avatar=None,
            player=None,
            program=False,
        )
        if old.digest and old.name:
            self.guests[old.digest] = old.name
        self.resigned.discard(entry.seat)
        self.missed.discard(entry.seat)
        self.guests.pop(entry.digest, None)
        self.asks = {n: ask for n, ask in self.asks.items() if n != entry.seat and ask.digest != entry.digest}
        return Notice("seated", entry.name)

    def _name(self, entry: e.Named) -> Notice:
        old = self.named().get(entry.digest)
        if seats := self.held_by({entry.digest}):
            self._change(seats[0], name=entry.name)
        else:
            self.guests[entry.digest] = entry.name
        return Notice("joined", entry.name) if old is None else Notice("renamed", old, entry.name)

    def _remove(self, entry: e.Removed) -> Notice:
        name = self.named()[entry.digest]
        self.removed.add(entry.digest)
        self.guarded |= entry.guards
        self.guests.pop(entry.digest, None)
        self.asks = {seat: ask for seat, ask in self.asks.items() if ask.digest != entry.digest}
        for number in self.held_by({entry.digest}):
            self.seats[number] = e.Seat(bot=entry.bot)
            self.asks.pop(number, None)
        return Notice("removed", name)

    def _change(self, number: int, **fields: str | bool | None) -> e.Seat:
        """Changes some of a seat's fields, and returns the seat as it was."""
        old = self.seats[number]
        self.seats[number] = old.model_copy(update=fields)
        return old
