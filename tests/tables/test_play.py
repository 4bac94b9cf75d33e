import json
import random

import pytest

from reefloch import new_game
from reefloch.protocol.mirror import Mirror
from reefloch.protocol.updates import UPDATES
from tests.support import RECORDS, apply, recorded, words_in
from tests.support.lochness import auction, with_actions
from tests.support.snorkeling import OPENING, SNORKELING, about_to_be_beached
from tests.support.snorkeling import table as reef
from tests.support.tables import KEYS, Client, InlineRunner, InMemory, running


def mirrored(client):
    mirror = Mirror()
    for text in client.sync().received:
        mirror.apply(UPDATES.validate_json(text))
    return mirror.events, mirror.facts, mirror.game.position, mirror.game.legal_moves, mirror.game.can_undo


def test_a_move_reaches_everyone_as_an_update_and_not_as_the_whole_history(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    (ann, bo), spectator = hosted.seats(table, 2), hosted.connect(table).sync()
    assert ann.move("END ") is None
    for client in (bo, spectator):
        assert (client.sync().game["first"], client.game["events"]) == (len(OPENING), ["end", "deal ?"])
    assert spectator.position["hand"] is None
    assert UPDATES.validate_python(bo.game).model_dump(mode="json") == bo.game


@pytest.mark.parametrize("setup", [SNORKELING, ("lochness", 3, {})], ids=lambda setup: setup[0])
def test_the_changes_of_a_position_add_up_to_it_through_undos_and_changes_of_view(served, setup):
    game, rng = new_game(*setup[:2], seed=1), random.Random(1)
    table = served.resume(setup, game.events)
    whole, brief = served.connect(table, *KEYS[:3]), Client(served.raw_socket(table, "?position=changes"))
    brief.socket.send(json.dumps({"type": "hello", "protocol": 1, "keys": KEYS[:3]}))
    for _ in range(40):
        served.wait(1)  # for the rate limit
        seat = whole.sync().position["to_move"]
        assert [whole.ask("watch", seat=seat), brief.ask("watch", seat=seat)] == [None, None]
        assert whole.move(rng.choice(whole.game["legal_moves"])) is None
        if whole.game["can_undo"] and rng.random() < 0.3:
            assert whole.undo() is None
        position = {}
        for update in map(json.loads, brief.sync().received):
            position |= update.get("position", {})
        assert position == whole.position
    assert "options" not in brief.position


def test_an_illegal_move_names_its_rule_to_the_mover_alone(hosted):
    ann, bo = hosted.seats(hosted.resume(SNORKELING, OPENING), 2)
    assert ann.move("play B4") == "does_not_follow"
    assert ann.last["refused"]["details"] == {"card": "B4", "colour": "R", "value": 2}
    assert [ann.move("deal R1"), bo.move("end"), bo.move("end", seat=0)] == [
        *("seat_to_move", "not_your_turn", "not_your_seat")
    ]
    assert "B4" in words_in(ann.received) and "B4" not in words_in(bo.received)


def test_a_move_sent_twice_from_two_tabs_or_after_a_restart_acts_once(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    tab, other_tab = (hosted.connect(table, KEYS[0]).sync() for _ in range(2))
    move = {"id": "tap", "after": tab.game["after"], "seat": 0, "move": "play R0"}
    assert [tab.ask("move", **move), tab.ask("move", **move), other_tab.ask("move", **move)] == [None] * 3
    assert other_tab.ask("move", **move | {"id": "a stale screen", "move": "play R1"}) == "stale"
    hosted.restart()
    tab = hosted.connect(table, KEYS[0])
    assert tab.ask("move", **move) is None
    assert tab.game["events"][len(OPENING) :] == ["play R0"]


def test_chat_and_presence_never_make_a_move_stale(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    ann = hosted.connect(table, KEYS[0]).sync()
    after = ann.game["after"]
    assert hosted.connect(table, KEYS[1]).ask("say", seat=1, text="hurry") is None
    assert (ann.move("end", after=after), ann.chat) == (None, [("said", "Bo", "hurry")])
    assert hosted.connect(table).ask("say", seat=None, text="boo") == "players_only"


def test_undo_takes_back_ones_own_moves_one_by_one_with_new_entry_numbers(hosted):
    ann, bo = hosted.seats(hosted.resume(SNORKELING, OPENING), 2)
    before, first = ann.position, ann.game["after"]
    assert [ann.move("play R0"), ann.move("place B4 1"), bo.undo()] == [None, None, "cannot_undo"]
    assert [ann.undo(), ann.undo(), ann.undo()] == [None, None, "cannot_undo"]
    assert (ann.position, ann.game["after"]) == (before, first + 4)
    assert ann.move("end", after=first) == "stale"
    assert bo.sync().chat == [("undone", "Ann", None)] * 2


LOCH = ("lochness", 3, {})
QUIET = ("photoshop", "distillery", "bagpipes")


@pytest.mark.parametrize(
    ("setup", "game", "move", "code"),
    [
        pytest.param(SNORKELING, reef("R2"), "end", "cannot_undo", id="chance"),
        pytest.param(LOCH, with_actions("church", "pub", "castle"), "peek 2", "cannot_undo", id="a peek"),
        pytest.param(
            ("lochness", 3, {"flash": True}),
            apply(auction(), "bid 1, bid 2"),
            "bid 0",
            "cannot_undo",
            id="bids shown",
        ),
        pytest.param(
            LOCH,
            apply(with_actions(*QUIET), "move 3 1, move 3 2, move 4 3, pass, pass"),
            "pass",
            "cannot_undo",
            id="cards turned up",
        ),
        pytest.param(
            LOCH,
            apply(with_actions(*QUIET), "move 3 1, move 3 2, move 4 3, pass, pass, pass"),
            "pass",
            "cannot_undo",
            id="scoring",
        ),
        pytest.param(
            ("snorkeling", 2, {"target": 5}),
            apply(about_to_be_beached(), "play R0"),
            "place G0 1",
            "game_over",
            id="the end",
        ),
        pytest.param(LOCH, with_actions(*QUIET, cards=""), "card 3", None, id="but a laid card comes back"),
    ],
)
def test_there_is_no_undo_past(hosted, setup, game, move, code):
    mover = hosted.connect(hosted.resume(setup, game.events), KEYS[game.to_move])
    assert mover.move(move) is None
    assert (mover.game["can_undo"], mover.undo()) == (code is None, code)


def test_there_is_no_undo_past_another_seats_move(hosted):
    _, bo, cy = hosted.seats(hosted.resume(LOCH, with_actions(*QUIET, cards="").events), 3)
    assert [bo.move(), cy.move(), bo.undo(), cy.undo()] == [None, None, "cannot_undo", None]


@pytest.mark.parametrize("game", ["snorkeling", "lochness"])
def test_updates_with_undos_add_up_to_what_a_fresh_socket_gets_even_after_a_restart(hosted, game):
    options = {"hotel": True, "flash": True} if game == "lochness" else {}
    table = hosted.resume(
        (game, 2, options), [e for e in OPENING if game == "snorkeling"] or auction().events[:5]
    )
    clients, rng = hosted.seats(table, 2), random.Random(1)
    for _ in range(150):
        hosted.wait(1)
        seat = clients[0].sync().position["to_move"]
        if seat is None:
            break
        mover = clients[seat].sync()
        assert mover.move(rng.choice(mover.game["legal_moves"])) is None
        if mover.game["can_undo"] and rng.random() < 0.3:
            assert mover.undo() is None
    followed = [mirrored(client) for client in clients]
    hosted.restart()
    assert [mirrored(client) for client in hosted.seats(table, 2)] == followed


def test_a_rematch_has_the_same_seats_and_options_and_is_made_once(hosted):
    setup, events, _ = recorded(RECORDS[0])
    table = hosted.resume(setup, events)
    ann, bo = hosted.seats(table, 2)
    assert hosted.connect(table).ask("rematch") == "players_only"
    assert [bo.ask("rematch"), ann.ask("rematch")] == [None, None]
    assert ann.table["rematch"] == bo.sync().table["rematch"]
    again = hosted.connect(ann.table["rematch"], KEYS[1]).sync()
    assert (again.table["yours"], again.table["options"], again.position["round"]) == ([1], setup[2], 1)
    assert again.ask("rematch") == "not_over"


@pytest.mark.parametrize("hand", ["B0 B0 B1 G0 G1", "R0 R1 B4 G0 Y3"], ids=["forced end", "many choices"])
def test_a_bots_pause_does_not_depend_on_its_hand(hand):
    with running(InMemory(bot_pause=1)) as hosted:
        bo = hosted.connect(hosted.resume(SNORKELING, reef("R2", hand).events, {0: "medium"}), KEYS[1]).sync()
        after = bo.game["after"]
        hosted.until(lambda: any(alarm.due == 1 for alarm in hosted.clock.alarms))
        hosted.wait(0.99)
        assert bo.sync().game["after"] == after
        hosted.wait(0.01)
        bo.until(lambda: bo.game["after"] > after)


def test_a_forced_end_waits_for_its_player_and_looks_like_a_chosen_one(hosted):
    seen = []
    for hand in ("B0 B0 B1 G0 G1", "R0 R1 B4 G0 Y3"):
        ann, bo = hosted.seats(hosted.resume(SNORKELING, reef("R2", hand).events), 2)
        hosted.wait(30)
        assert (bo.sync().position["to_move"], ann.move("end")) == (0, None)
        seen.append(json.dumps(bo.sync().game))
    assert seen[0] == seen[1]


def test_tables_deal_from_the_systems_randomness_and_never_the_modules(hosted):
    deals = []
    for _ in range(2):
        random.seed(1)
        state = random.getstate()
        table = hosted.create(bots=[None, "easy"], name="Ann", key=KEYS[0], start_when_full=True)
        assert random.getstate() == state
        deals.append(hosted.on_loop(hosted.run(hosted.tables.manager.open(table)).table.referee.events)[:12])
    assert deals[0] != deals[1]


def test_a_search_stays_under_half_a_second_however_long_the_pause(hosted, monkeypatch):
    budgets = []

    async def run(work, *arguments, seconds):
        budgets.append(seconds)
        return ["end"]

    monkeypatch.setattr(InlineRunner, "run", staticmethod(run))
    hosted.restart(bot_pause=5)
    hosted.resume(SNORKELING, OPENING, {0: "expert"})
    hosted.until(lambda: budgets)
    assert 0.1 < budgets[0] <= 0.5
