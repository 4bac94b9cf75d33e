"""The next game for the same people."""

from reefloch import new_game
from tests.support.tables import KEYS, arrange, leave, names

THREE = (("snorkeling", 3, {}), new_game("snorkeling", 3, seed=1).events)


def test_the_group_goes_to_a_lobby_and_changes_the_game(any_host):
    ann, bo, cy = any_host.seats(any_host.resume(*THREE), 3)
    for client in (ann, bo, cy):
        client.ask("stop", agree=True)
    assert [bo.ask("rematch", lobby=True), cy.ask("rematch")] == [None, None]
    table = ann.sync().table["rematch"]
    ann = any_host.connect(table, KEYS[0])
    assert (names(ann), ann.table["status"], ann.table["host"]) == (["Ann", "Bo", "Cy"], "waiting", True)
    plan = [{"person": seat} for seat in range(3)]
    assert arrange(ann, plan, game="lochness") == "invalid_options"  # Snorkeling's
    assert [arrange(ann, plan, game="lochness", options={"hotel": True}), ann.ask("start")] == [None, None]
    any_host.restart()
    bo = any_host.connect(table, KEYS[1]).sync()
    assert (bo.table["game"], bo.position["game"], bo.table["options"]["hotel"]) == (
        "lochness",
        "lochness",
        True,
    )


def test_a_departed_hosts_seat_keeps_its_bot_and_the_asker_hosts_the_lobby(hosted):
    ann, bo, cy = hosted.seats(hosted.resume(*THREE), 3)
    assert [ann.ask("resign", seat=0), cy.ask("resign", seat=2)] == [None, None]
    leave(ann, bo, 0)
    assert bo.ask("rematch", lobby=True) is None
    ann, bo = (hosted.connect(bo.table["rematch"], key).sync() for key in KEYS[:2])
    assert ([seat["bot"] for seat in bo.table["seats"]], bo.table["host_name"]) == (
        ["medium", None, None],
        "Bo",
    )
    assert (ann.ask("hand_over", seat=0, bot=None), ann.table["seats"][0]["bot"]) == (None, None)
    assert ann.ask("hand_over", seat=0, bot="easy") == "not_started"
