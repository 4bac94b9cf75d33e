"""A player comes back on a new device."""

import json

import pytest
from typer.testing import CliRunner

from reefloch.cli import app
from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from tests.support.players import Person, club_of, duel, gather, lines, record, refusal, with_key
from tests.support.server import http, serving


def remember(served, cookie="", **body):
    response = http(served, "POST", "/api/device/players", json.dumps(body), Cookie=cookie)
    return json.loads(response.body)["keys"], response.getheader("Set-Cookie")


def test_the_cookie_brings_back_the_working_keys_and_no_script_or_other_site_gets_it(served):
    ann, bo, cy = (Person(served, name) for name in ("Ann", "Bo", "Cy"))
    elsewhere = new_key() * 2
    _, header = remember(served, keep=[ann.key, bo.key, cy.key, elsewhere])
    cookie, *attributes = header.lower().split("; ")
    assert sorted(attributes) == ["httponly", f"max-age={limits.COOKIE_DAYS * 86400}", "samesite=strict"]
    bo.call("players/delete")
    keys, header = remember(served, header[: len(cookie)], forget=[cy.key])
    assert (keys, elsewhere in header, bo.key in header) == ([ann.key], True, False)
    assert remember(served, "reefloch_players=<junk>")[0] == []


def test_the_hosts_computer_gives_a_new_phone_the_record_and_clubs_and_the_seat_but_not_the_hand(served):
    served.restart(bot_pause=60)
    ann, bo = club_of(served, "Ann", "Bo")
    duel(bo, ann, in_club=True)
    _, old = gather(ann, bo, rated=True)
    phone = with_key(bo, new_key() * 2)
    asked = phone.call("returns", name="bo")
    assert (asked["status"], phone.call("returns", name="bo")) == ("waiting", asked)
    listed = served.call("api/returns")
    assert listed["waiting"] == [{"code": asked["code"], "name": "bo"}]
    (known,) = [each for each in listed["players"] if each["name"] == "Bo"]
    assert (known["games"], known["clubs"]) == (1, ["The Puffins"])
    served.call("api/returns/answer", {"code": asked["code"], "player": known["id"]})
    assert (phone.call("returns", name="bo")["status"], phone.results, phone.id) == (
        "approved",
        bo.results,
        bo.id,
    )
    ((table, key),) = phone.profile["tables"].items()
    new = served.connect(table, key)
    assert (new.ask("reclaim", seat=1), new.table["yours"], new.position["hand"]) == (None, [1], None)
    assert old.sync().table["reclaimable"] == [1]
    phone.call("players/key", new_key=phone.key[:22] + new_key())
    assert (old.sync().table["reclaimable"], refusal(lambda: bo.profile)) == ([], "player_revoked")


def test_only_the_hosts_computer_answers_and_a_declined_device_gets_nothing(served, tmp_path):
    phone = with_key(Person(served, "Bo"), new_key() * 2)
    code = phone.call("returns", name="Bo")["code"]
    answer = json.dumps({"code": code, "player": None})
    for method, path in (("GET", "/api/returns"), ("POST", "/api/returns/answer")):
        assert http(served, method, path, answer, Host="192.168.1.5:8000").status == 403
    served.call("api/returns/answer", json.loads(answer))
    assert (phone.call("returns", name="Bo")["status"], refusal(lambda: phone.profile)) == (
        "declined",
        "no_such_player",
    )
    with serving(tmp_path / "public.sqlite", public_url="http://games.example.org/") as phone.served:
        assert refusal(lambda: phone.call("returns", name="Bo")) == "not_at_home"
        assert refusal(lambda: phone.served.call("api/returns")) == "owner_only"


def test_the_command_recovers_a_clubs_only_organiser(served):
    ann, _, _ = club_of(served, "Ann", "Bo", "Bo")

    def recover(*arguments):
        return CliRunner().invoke(app, ["recover", *arguments, "--database", served.database])

    (line,) = [each for each in recover("--players").stdout.splitlines() if "organiser of" in each]
    assert ann.profile["id"] in line
    assert [
        "have that name" in str(recover("--player", "Bo").exception),
        "no player" in str(recover("--player", "Cy").exception),
    ] == [True, True]
    phone = with_key(ann, recover("--player", " ann").stdout.partition("#me=")[2].split()[0])
    phone.ask("plan", game="lochness", rounds=1)
    assert phone.id == ann.id


@pytest.mark.parametrize("rejoined", [False, True])
def test_a_restore_brings_the_record_but_no_seat_table_or_other_club_and_can_be_undone(served, rejoined):
    ann, bo = club_of(served, "Ann", "Bo")
    club, elsewhere = bo.club, duel(bo, ann, rated=True)
    duel(bo, ann, in_club=True)
    bo.start_club("Other").club = club
    new = Person(served, "Bob")
    if rejoined:
        duel(new.join(ann), ann, in_club=True)
    new.join(ann, ann.ask("restore", member=bo.id)["invitation"])
    assert (lines(ann)[0], record(new)["wins"], new.rating()) == (
        ("Bob", 12 + 12 * rejoined, 1 + rejoined),
        2 + rejoined,
        bo.rating(),
    )
    assert ([each["id"] for each in new.profile["clubs"]], len(new.profile["tables"])) == ([club], rejoined)
    copy = new.results[-1]["table"]
    assert elsewhere not in str(new.call("players/export"))
    assert (served.call(f"api/replays/{copy}")["names"], served.connect(copy).answer()) == (
        ["Bo", "Ann"],
        "no_such_table",
    )
    assert [each["club"]["name"] for each in bo.profile["restorations"]] == ["The Puffins"]
    assert bo.call("players/restoration", club=club, undo=True)["restorations"] == []
    assert sorted(lines(bo)) == [("Ann", 0, 1 + rejoined), ("Bo", 12, 1), *[("Bob", 12, 1)] * rejoined]
    assert (record(new)["wins"], len(new.results), new.rating(), len(new.profile["clubs"])) == (
        rejoined,
        rejoined,
        1000,
        rejoined,
    )


def test_a_restored_player_who_finds_the_old_phone_merges_without_counting_twice(served):
    ann, bo = club_of(served, "Ann", "Bo")
    table = duel(bo, ann, rated=True, in_club=True)
    new = Person(served, "Bo").join(ann, ann.ask("restore", member=bo.id)["invitation"])
    merged = new.call("players/merge", other=bo.key)
    assert ([each["table"] for each in new.results], record(new)["played"], merged["restorations"]) == (
        [table],
        1,
        [],
    )
