"""Players and club members who use a server's routes."""

import pytest

from reefloch.protocol.bodies import NewTable
from reefloch.protocol.fields import new_key
from reefloch.protocol.http import TableError
from reefloch.tables.commands.new_tables import table_log
from tests.support import recorded
from tests.support.tables import HOST, KEYS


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

    def sit(self, table, key=None):
        """Returns a client that has sat down as this player, and has kept the seat's key with them."""
        client, key = self.served.connect(table), key or new_key()
        assert client.ask("sit", name=self.name, key=key, player=self.key) is None
        client.key, (client.seat,) = key, client.table["yours"]
        self.claim(table, client.seat, key)
        return client

    people = property(lambda self: self.call("players/people", most=20))
    invitations = property(lambda self: self.profile["invitations"])

    def handle(self, name):
        """Returns what stands for someone whom this player has played, or avoids."""
        people = self.people
        return next(each["person"] for each in (*people["met"], *people["avoided"]) if each["name"] == name)

    def avoid(self, name, avoid=True):
        self.call("players/avoid", person=self.handle(name), avoid=avoid)

    def invite(self, name):
        return self.call("players/invite", person=self.handle(name))["table"]

    def reply(self, accept=True):
        return self.call("players/invitation", invitation=self.invitations[0]["id"], accept=accept)["table"]

    def rating(self, game="snorkeling"):
        return self.profile["games"][game]["rating"]["value"]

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


def lines(person):
    """Returns the name, points and games of each line in the standings of a person's club."""
    return [(each["name"], each["points"], each["games"]) for each in person.page["all_time"]["snorkeling"]]


def record(person):
    return person.profile["games"]["snorkeling"]


def with_key(person, key):
    other = Person.__new__(Person)
    vars(other).update(vars(person), key=key)
    return other


def club_of(served, *names):
    """Returns the members of a new club, its organiser first."""
    organiser = Person(served, names[0]).start_club()
    return [organiser, *(Person(served, name).join(organiser) for name in names[1:])]


def gather(*people, bots=(), in_club=False, **fields):
    """Returns the clients of a new Snorkeling game, the host's first. Each person has made a move."""
    host, key = people[0], new_key()
    table = {
        "game": "snorkeling",
        "bots": [*[None] * len(people), *bots],
        "key": key,
        "start_when_full": True,
    }
    table |= fields
    id = (
        host.ask("open_table", table=table)["table"]
        if in_club
        else host.served.call("api/tables", table)["id"]
    )
    clients = [person.sit(id, key if person is host else None) for person in people]
    for _ in people:
        next_to_move(clients).move("end")
    return [client.sync() for client in clients]


def next_to_move(clients):
    """Waits until one of these clients is to move, and returns it."""
    seats = {client.seat: client for client in clients}
    first = clients[0].sync()
    return seats[first.until(lambda: first.position["to_move"] in seats).position["to_move"]]


def duel(winner, loser, **fields):
    """Plays a game that the loser resigns, and returns its table's id."""
    winner.served.wait(1)
    _, client = gather(winner, loser, **fields)
    assert client.ask("resign", seat=1) is None
    return client.table["id"]


def one_move_short(served, path):
    """Returns a table at which a recorded game lacks its last move, the seat to make it, and the move."""
    setup, events, _ = recorded(path)
    last = max(index for index, event in enumerate(events) if not event.startswith("deal"))
    table = served.resume(setup, events[:last])
    return table, served.sessions[table].table.to_move, events[last]


def lobby_of_strangers(served, seats):
    """Returns the id of an empty Snorkeling table among strangers, which starts once it is full."""

    def log(code):
        body = NewTable(game="snorkeling", bots=[None] * seats, key=HOST, start_when_full=True)
        created, *rest = table_log(body, None, code)
        return [created.model_copy(update={"among_strangers": True}), *rest]

    return served.run(served.tables.manager.create(log)).id


def meet(*people):
    """Returns the clients of a new game among strangers."""
    table = lobby_of_strangers(people[0].served, len(people))
    return [client.sync() for client in [person.sit(table) for person in people]]


def met(winner, loser):
    """Plays a game among strangers that the loser resigns, and returns their clients."""
    winner.served.wait(1)
    clients = meet(winner, loser)
    for _ in clients:
        next_to_move(clients).move("end")
    assert clients[1].ask("resign", seat=1) is None
    return [client.sync() for client in clients]
