"""A name is a label: players who are alike, and renaming."""

from reefloch.protocol.fields import new_key
from tests.support.players import Person, club_of, gather, record
from tests.support.tables import names


def test_two_players_alike_are_told_apart_at_a_table_and_none_sits_twice(served):
    anns = [Person(served, "Ann") for _ in range(2)]
    for ann in anns:
        ann.call("players", name="Ann", avatar="bun")
    table = served.create(bots=[None] * 3)
    first, second = (ann.sit(table) for ann in anns)
    assert [(seat["name"], seat["avatar"]) for seat in second.table["seats"][:2]] == [
        ("Ann", "bun"),
        ("Ann 2", "cap"),
    ]
    assert [seat["player"] for seat in second.table["seats"]] == [None, anns[1].profile["id"], None]
    assert first.ask("sit", name="Eve", key=new_key(), player=anns[0].key) == "already_seated"
    assert first.ask("sit", name="Eve", key=new_key(), player=new_key() * 2) == "no_such_player"


def test_a_rename_reaches_the_club_open_tables_a_rematch_and_rivals_but_not_history(served):
    ann, bo = club_of(served, "Anb", "Bo")
    over, _ = gather(ann, bo)
    assert over.ask("resign", seat=0) is None
    running, guest = gather(ann, bo)[1], served.connect(served.create(name="Cy"))
    assert guest.ask("join", name="?", key=new_key(), player=ann.key) is None
    face = ann.profile["avatar"]
    served.wait(1)
    ann.call("players", name="Ann")
    assert (names(running), guest.sync().table["guests"][0]["name"]) == (["Ann", "Bo"], "Ann")
    assert (bo.page["members"][0]["name"], record(bo)["rivals"][0]["name"]) == ("Ann", "Ann")
    assert (names(over), bo.results[0]["seats"][0]["name"], ann.profile["avatar"]) == (
        ["Anb", "Bo"],
        "Anb",
        face,
    )
    assert over.ask("rematch") is None
    assert names(served.connect(over.table["rematch"])) == ["Ann", "Bo"]


def test_reading_aloud_stays_through_a_rename_and_a_merge(served):
    mia, twin = Person(served, "Mia"), Person(served, "Mya")
    assert not twin.profile["read_aloud"]
    twin.call("players", name="Mya", read_aloud=True)
    assert twin.call("players", name="Mia")["read_aloud"]
    assert mia.call("players/merge", other=twin.key)["read_aloud"]
    assert not mia.call("players", name="Mia", read_aloud=False)["read_aloud"]
