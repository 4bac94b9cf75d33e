"""Players and club members who use a server's routes."""

import pytest

from reefloch.protocol.fields import new_key
from reefloch.protocol.http import TableError
from tests.support import recorded
from tests.support.tables import KEYS


def refusal(request):
    with pytest.raises(TableError) as caught:
        request()
    return caught.value.code


class Person:
    def __init__(self, served, name):
        self.served, self.name, self.key = served, name, new_key() + new_key()
        self.club = None
        self.call("players", name=name)

    def call(self, route, **fields):
        return self.served.call(f"api/{route}", {"key": self.key, **fields})

    profile = property(lambda self: self.call("players/profile"))
    results = property(lambda self: self.call("players/results")["results"])
    page = property(lambda self: self.call(f"clubs/{self.club}"))
    id = property(lambda self: self.page["you"])

    def claim(self, table, seat, key=None):
        self.call("players/seats", seats=[{"table": table, "seat": seat, "keys": [key or KEYS[seat]]}])

    def ask(self, kind, **fields):
        return self.call(f"clubs/{self.club}/commands", command={"type": kind, **fields})

    def start_club(self, name="The Puffins"):
        self.club = self.call("clubs", name=name, request=new_key())["id"]
        return self

    def join(self, member, invitation=None):
        self.club = member.club
        self.ask("join", invitation=invitation or member.page["invitation"], name=self.name)
        return self

    def take_seat(self):
        """Returns a client in the member's seat of the tournament."""
        seat = self.ask("take_seat")
        return self.served.connect(seat["table"], seat["key"]).sync()


def club_of(served, *names):
    """Returns the members of a new club, its organiser first."""
    organiser = Person(served, names[0]).start_club()
    return [organiser, *(Person(served, name).join(organiser) for name in names[1:])]


def one_move_short(served, path):
    """Returns a table at which a recorded game lacks its last move, the seat to make it, and the move."""
    setup, events, _ = recorded(path)
    last = max(index for index, event in enumerate(events) if not event.startswith("deal"))
    table = served.resume(setup, events[:last])
    return table, served.sessions[table].table.to_move, events[last]
