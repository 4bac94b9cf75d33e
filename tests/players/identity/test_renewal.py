"""Renewing a player's key locks their other devices out."""

import pytest

from reefloch.protocol.fields import new_key
from tests.support.players import Person, gather, refusal, with_key


def given_away(person):
    """Returns the person on a new phone, to which the server's computer has given their player."""
    phone = with_key(person, new_key() * 2)
    code = phone.call("returns", name=person.name)["code"]
    person.served.call("api/returns/answer", {"code": code, "player": person.profile["id"]})
    assert phone.call("returns", name=person.name)["status"] == "approved"
    return phone


def renewed(person):
    key = person.key[:22] + new_key()
    person.call("players/key", new_key=key)
    return with_key(person, key)


def test_renewing_ends_a_merged_key_and_the_old_key_to_a_rematch_that_began_before(served):
    ann, double, bo = (Person(served, name) for name in ("Ann", "Anb", "Bo"))
    ann.call("players/merge", other=double.key)
    own, other = gather(ann, bo)
    assert [other.ask("resign", seat=1), other.ask("rematch")] == [None, None]
    rematch = other.table["rematch"]
    assert refusal(lambda: double.call("players/key", new_key=double.key[:22] + new_key())) == "bad_new_key"
    key = ann.call("players/key", new_key=ann.key[:22] + new_key())["tables"][rematch]
    tables = [served.connect(rematch, each).sync().table for each in (own.key, key)]
    assert [(each["yours"], each["reclaimable"], each["host"]) for each in tables] == [
        ([], [], False),
        ([0], [], True),
    ]
    assert refusal(lambda: double.profile) == "player_revoked"


@pytest.mark.parametrize("is_lost", [True, False])
def test_renewing_takes_the_seat_from_the_other_device_and_shows_no_new_device_its_hand(served, is_lost):
    served.restart(bot_pause=60)
    bo = Person(served, "Bo")
    _, old = gather(Person(served, "Ann"), bo, rated=True)
    table, hand, phone = old.table["id"], old.position["hand"], given_away(bo)
    new = served.connect(table, phone.profile["tables"][table])
    assert is_lost or new.ask("reclaim", seat=1) is None
    own = served.connect(table, renewed(phone if is_lost else bo).profile["tables"][table]).sync()
    assert hand and (own.table["yours"], own.position["hand"]) == ([1], None if is_lost else hand)
    assert [(each.sync().table["yours"], each.table["reclaimable"]) for each in (old, new)] == [([], [])] * 2


def test_the_old_device_is_told_of_a_new_one_which_cannot_hush_that_up(served):
    bo = Person(served, "Bo")
    phone = given_away(bo)
    assert not phone.profile["given_away"]
    phone.call("players/restoration", club=None, undo=False)
    Person(served, "Zed").call("players/merge", other=phone.key)
    assert bo.profile["given_away"]
    assert refusal(lambda: bo.call("players/restoration", club=None, undo=True)) == "malformed"
    assert not bo.call("players/restoration", club=None, undo=False)["given_away"]
    phone = given_away(bo)
    assert (renewed(bo).profile["given_away"], refusal(lambda: phone.profile)) == (False, "player_revoked")


def test_renewing_also_ends_the_seats_that_only_the_other_device_has_a_key_to(served):
    served.restart(bot_pause=60)
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    phone = given_away(bo)
    over, running = (gather(ann, phone)[1] for _ in range(2))
    assert over.ask("resign", seat=1) is None
    keys = renewed(bo).profile["tables"]
    for other in over, running:
        assert (other.sync().table["yours"], other.table["reclaimable"]) == ([], [])
        own = served.connect(other.table["id"], keys[other.table["id"]]).sync()
        assert own.table["yours"] == [1]
    assert (own.position["hand"], over.ask("rematch")) == (None, "players_only")
