"""Deleting a player leaves nothing of them."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from reefloch.protocol.fields import new_key
from reefloch.server.storage import upkeep
from reefloch.server.storage.schema import metadata
from reefloch.tables.refusal import Refusal
from tests.support.players import Person, club_of, duel, gather, record, refusal
from tests.support.server import serving
from tests.support.tables import names

# Closing a database's file in the server's own process would drop SQLite's locks.
COPY_OUT = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"


def test_deleting_leaves_no_name_or_word_in_anything_shown_or_in_the_files(either_database):
    with serving(either_database) as served:
        ann, zed, cy = people = club_of(served, "Ann", "Zedekiah", "Cy")
        pruned = duel(zed, ann, in_club=True)
        served.run(served.sql.transact(partial(upkeep.prune, served.clock.date() + 1)))
        over, own = gather(ann, zed, in_club=True)
        assert [own.ask("say", seat=1, text="Zedekiah's words"), own.ask("resign", seat=1)] == [None, None]
        assert [over.ask("say", seat=0, text="Hello"), over.ask("rematch")] == [None, None]
        running, _, _ = gather(*people)
        guest = served.connect(served.create(name="Cy"))
        assert guest.ask("join", name="?", key=new_key(), player=zed.key) is None
        assert guest.ask("say", seat=None, text="Zedekiah's visit") is None
        lobby = zed.sit(served.create(name="Cy", bots=[None] * 3))
        ann.ask("plan", game="snorkeling", rounds=1)
        for person in (ann, zed):
            person.ask("check_in", member=person.id, present=True)
        ann.ask("start_round", round=1)
        seated = ann.take_seat()
        assert seated.ask("resign", seat=seated.table["yours"][0]) is None
        ann.ask("plan", game="snorkeling", rounds=1)
        zed.call("players", name="Zedekiah II")
        zed.ask("remove", member=zed.id)
        served.wait(10)  # for the snapshots
        zed.call("players/delete")

        assert (over.sync().last["chat"]["replace"], names(over)) == (True, ["Ann", "Former player"])
        assert [line["text"] for line in over.last["chat"]["lines"] if line["code"] == "said"] == ["Hello"]
        assert (names(running), running.table["seats"][1]["resigned"]) == (
            ["Ann", "Former player", "Cy"],
            True,
        )
        assert (names(lobby), guest.sync().table["guests"], own.sync().table["yours"]) == (
            ["Cy", None, None],
            [],
            [],
        )
        (kept,) = [each for each in ann.results if each["table"] == pruned]
        assert (kept["seats"][0]["name"], record(ann)["rivals"][0]["name"]) == ("Former player",) * 2
        assert ann.page["past_tournaments"][0]["winners"] == ["Former player"]
        for table in metadata.sorted_tables:
            assert "Zedekiah" not in str(
                served.run(served.sql.transact(lambda c, t=table: c.execute(t.select()).all()))
            )
        for path in [] if "://" in either_database else Path(either_database).parent.glob("tables.sqlite*"):
            assert path.is_dir() or b"Zedekiah" not in subprocess.check_output(
                [sys.executable, "-c", COPY_OUT, path]
            )
        cy.call("players/delete")
        served.restart()
        assert names(served.connect(running.table["id"])) == ["Ann", "Former player", "Former player"]
        assert refusal(lambda: Person(served, "former player")) == "name_reserved"


@pytest.mark.parametrize("then", ["restart", "profile", "merge"])
def test_a_deletion_that_was_cut_short_finishes_by_itself(served, monkeypatch, then):
    async def fail(*_):
        raise Refusal("storage_failed")

    ann, zed = Person(served, "Ann"), Person(served, "Zed")
    duel(ann, zed)
    with monkeypatch.context() as patch:
        patch.setattr("reefloch.players.identity.deletion._erase_documents", fail)
        assert refusal(lambda: zed.call("players/delete")) == "storage_failed"
    assert ann.results[0]["seats"][1]["name"] == "Zed"
    if then == "restart":
        served.restart()
    else:
        fields = {"other": ann.key} if then == "merge" else {}
        assert refusal(lambda: zed.call(f"players/{then}", **fields)) == "player_revoked"
    assert [seat["name"] for seat in ann.results[0]["seats"]] == ["Ann", "Former player"]
    assert refusal(lambda: zed.profile) == "player_revoked"


def test_a_deletion_reaches_a_table_that_another_server_shows(postgres):
    with serving(postgres.new_database()) as one, serving(one.database) as two:
        ann, zed = Person(one, "Ann"), Person(one, "Zed")
        _, own, _ = gather(ann, zed, Person(one, "Cy"))
        assert own.ask("say", seat=1, text="Hello") is None
        watcher = two.connect(own.table["id"]).sync()
        zed.call("players/delete")
        assert names(watcher)[1] == "Former player"
        assert "said" not in [code for code, _, _ in two.connect(own.table["id"]).sync().chat]
