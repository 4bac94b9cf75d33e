"""A game that was finished in a browser joins its players' records on a server, once, and harms nobody."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

from reefloch.players.offline_games.checking import check_log
from reefloch.protocol import limits
from reefloch.server.storage import upkeep
from reefloch.tables.coaching.reviews import unchosen_events
from tests.support import RECORDS, ROOT, recorded, words_in
from tests.support.offline import Tab, finished_offline, send
from tests.support.players import Person, club_of, duel, refusal
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS, TODAY, InlineRunner, running
from tests.support.voyage import line_for

DAY = TODAY // 86_400
KEY = KEYS[4] * 2


@pytest.fixture
def tab():
    with running(Tab()) as tab:
        yield tab


@pytest.fixture
def ann(served, monkeypatch):
    """A player at a server that starts no process for its replays."""
    monkeypatch.setattr(served.tables.runtime.bots, "run_when_idle", InlineRunner().run_when_idle)
    served.wait(100)
    return Person(served, "Ann")


def played(person):
    return sum(game["played"] for game in person.profile["games"].values())


def changed(log, number, change):
    """Returns a log in which `change` has altered one entry."""
    entry = json.loads(log[number][1])
    change(entry)
    return [*log[:number], [log[number][0], json.dumps(entry)], *log[number + 1 :]]


def prune(served):
    assert served.run(served.sql.transact(partial(upkeep.prune, TODAY * 2)))


def resigned(tab, table, key, seat=0):
    assert tab.connect(table, key).ask("resign", seat=seat) is None
    return tab.call(f"tables/{table}/log")


@pytest.mark.parametrize("path", [RECORDS[3], RECORDS[9]], ids=lambda path: path.stem)
def test_a_game_counts_as_in_the_browser_but_against_no_person_and_has_its_replay(served, tab, path):
    served.wait(100)
    ann, bo = club_of(served, "Ann", "Bo")
    answer = send(finished_offline(tab, ann, bo, path=path), ann, bo)
    (game, *_), events, _ = recorded(path)
    for person in (ann, bo):
        (here,), (there,) = person.results, tab.call("players/results", {"key": person.key})["results"]
        assert here == there | {"table": answer["table"], "offline": True}
        totals = tab.call("players/profile", {"key": person.key})["games"][game]
        assert totals["rivals"]
        assert person.profile["games"][game] == totals | {"rivals": []}
    assert ann.page["results"] == []
    assert served.call(f"api/tables/{answer['table']}/record")["events"] == events
    assert served.call(f"api/replays/{answer['table']}")["names"][:2] == ["Ann", "Bo"]
    assert served.connect(answer["table"], KEYS[0]).answer() == "no_such_table"


def test_a_rated_game_against_a_bot_joins_unrated_and_its_review_skips_a_stand_ins_moves(ann, tab):
    tab.call("players", {"key": ann.key, "name": "Ann"})
    table = tab.create(
        bots=[None, "easy"], name="Ann", player=ann.key, key=KEYS[0], start_when_full=True, rated=True
    )
    client = tab.connect(table, KEYS[0]).sync()
    assert client.ask("hand_over", seat=0, bot="medium") is None
    while len(tab.sessions[table].table.by_stand_in) < 2:
        tab.wait(5)
    here = send(resigned(tab, table, KEYS[0]), ann)["table"]
    (result,), record = ann.results, ann.profile["games"]["snorkeling"]
    assert (result["after"], result["seats"][0]["left"], record["history"]) == (None, True, [])
    assert [(each["name"], each["behind"]) for each in record["rivals"]] == [("easy", 1)]
    stored = ann.served.run(ann.served.tables.finished(here))
    assert unchosen_events(stored) == unchosen_events(tab.sessions[table].table)
    assert ann.served.call(f"api/replays/{here}") == tab.call(f"replays/{table}")


def test_a_game_counts_once_from_many_tabs_after_a_rematch_a_merge_and_a_pruning(ann, tab):
    served, other = ann.served, Person(ann.served, "Annie")
    log = finished_offline(tab, ann)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: send(log, ann), range(4)))
    assert sorted(each["added"] for each in answers) == [False, False, False, True]
    again = answers[0] | {"added": False}
    assert send([*log, [TODAY + 9, '{"kind": "rematched", "table": "next"}']], ann) == again
    other.call("players/merge", other=ann.key)
    prune(served)
    assert send(log, ann) == again
    assert (played(other), len(other.results)) == (1, 1)
    assert not served.run(served.storage.logs.read(again["table"], 1))


def test_a_games_ids_stay_the_same_in_every_release():
    backup = json.loads((ROOT / "tests" / "stored" / "0.2.0" / "site" / "backup.json").read_bytes())
    game = check_log(backup["tables"]["8oOd5vsNubgx0DoH"], TODAY)
    assert (game.beginning, game.outcome.result.table) == (
        "2b43b13a6eaa39e1414cfba5",
        "7375865070c730dd90ebd652",
    )


def test_a_game_that_went_two_ways_is_kept_twice_and_counts_once(ann, tab):
    tab.call("players", {"key": ann.key, "name": "Ann"})
    table = tab.resume(SNORKELING, OPENING)
    tab.call("players/seats", {"key": ann.key, "seats": [{"table": table, "seat": 0, "keys": KEYS[:1]}]})
    with running(Tab()) as twin:
        twin.call("import", tab.text("export", {}).encode())
        logs = [resigned(tab, table, KEYS[0]), resigned(twin, table, KEYS[1], seat=1)]
    assert [send(log, ann)["added"] for log in logs * 2] == [True, True, False, False]
    record = ann.profile["games"]["snorkeling"]
    assert (record["played"], record["wins"], len(ann.results)) == (1, 0, 2)


@pytest.mark.parametrize("pruned", [False, True])
def test_each_player_of_a_tablet_joins_with_their_own_key_and_can_be_erased(ann, tab, pruned):
    served, bo = ann.served, Person(ann.served, "Bo")
    log = finished_offline(tab, ann, bo)
    first = send(log, ann)
    assert (first["waiting"][0], played(bo)) == ({"seat": 1, "name": "Bo", "player": bo.profile["id"]}, 0)
    if pruned:
        prune(served)
    assert (send(log, bo)["added"], played(ann), played(bo)) == (True, 1, 1)
    ann.call("players/delete")
    assert [seat["name"] for seat in bo.results[0]["seats"]][:2] == ["Former player", "Bo"]
    assert send(log, ann, bo)["added"] is False
    bo.call("players/delete")
    stored = str(served.run(served.storage.logs.read(first["table"], 1)))
    assert ("Ann" in stored, "Bo" in stored) == (False, False)


@pytest.mark.parametrize("pruned", [False, True])
def test_a_player_whose_key_never_came_with_a_game_is_erased_from_it(ann, tab, pruned):
    served, bo = ann.served, Person(ann.served, "Bodhi")
    table = send(finished_offline(tab, ann, bo), ann)["table"]
    assert not served.run(
        served.storage.logs.tables_of([bo.profile["id"]])
    )  # the log's word gives him nothing
    if pruned:
        prune(served)
    bo.call("players/delete")
    assert [seat["name"] for seat in ann.results[0]["seats"]][:2] == ["Ann", "Former player"]
    assert "Bodhi" not in str(served.run(served.storage.logs.read(table, 1)))


def test_a_deleted_player_does_not_come_back_with_a_game(ann, tab):
    bo = Person(ann.served, "Bo")
    log = finished_offline(tab, ann, bo)
    ann.call("players/delete")
    assert send(log, ann)["table"] is None
    table = send(log, ann, bo)["table"]
    assert "Ann" not in words_in([bo.results, ann.served.call(f"api/replays/{table}")])


def test_a_browser_learns_which_of_its_players_were_deleted_and_not_just_given_a_new_key(ann):
    bo, merged = Person(ann.served, "Bo"), Person(ann.served, "Bobby")
    keys = [key[:22] * 2 for key in (ann.key, bo.key, merged.key, KEY)]
    ann.call("players/key", new_key=ann.key[:22] + KEYS[0])
    bo.call("players/merge", other=merged.key)
    assert ann.served.call("api/device/deleted", {"keys": keys})["keys"] == []
    bo.call("players/delete")
    assert ann.served.call("api/device/deleted", {"keys": keys})["keys"] == keys[1:3]


def test_a_seat_follows_a_merged_key_or_is_named_and_has_one_player(ann, tab):
    served, earlier, bo, cy = ann.served, *(Person(ann.served, name) for name in ("Annie", "Bo", "Cy"))
    log = finished_offline(tab, earlier)
    for person, more in ((ann, {"merged": [earlier.key]}), (bo, {"seats": [0, 1]}), (cy, {"seats": [0, 1]})):
        served.call("api/offline-games", {"log": log, "players": [{"key": person.key, **more}]})
    assert [[each["seat"] for each in person.results] for person in (ann, bo, cy, earlier)] == [
        [0],
        [1],
        [],
        [],
    ]


def test_a_log_cannot_touch_another_player_or_table_or_bring_strange_text(ann, tab):
    served, bo = ann.served, Person(ann.served, "Bo")
    real = duel(bo, ann)
    code, before = served.sessions[real].table.code, bo.call("players/export")
    log = changed(finished_offline(tab, ann, bo), 0, lambda entry: entry.update(code=code))
    log = changed(log, 1, lambda entry: entry["seats"][0].update(name="\u202e" + "x" * 99, avatar="../x"))
    table = send([[10.0**15, body] for _, body in log], ann)["table"]
    assert (bo.call("players/export"), served.call("api/codes", {"code": code})["id"]) == (before, real)
    assert table not in served.run(served.storage.logs.tables_of([bo.profile["id"]]))
    (result,) = ann.call("players/results", table=table)["results"]
    assert (result["seats"][0]["name"], result["seats"][0]["avatar"]) == ("\ufffd" + "x" * 23, None)
    assert result["at"] == served.clock.date()


def test_an_earlier_game_takes_its_place_in_a_streak(ann, tab):
    tab.call("players", {"key": ann.key, "name": "Ann"})
    table = tab.create(bots=[None, "easy"], name="Ann", player=ann.key, key=KEYS[0], start_when_full=True)
    lost = resigned(tab, table, KEYS[0])
    duel(ann, Person(ann.served, "Bo"))
    send(lost, ann)
    record = ann.profile["games"]["snorkeling"]
    assert (record["played"], record["streak"]) == (2, 1)


FAULTS = {
    "an illegal move": (2, lambda entry: entry["events"].append("end")),
    "no move": (2, lambda entry: entry["events"].clear()),
    "a stop in the deal": (2, lambda entry: entry.update(events=entry["events"][:2])),
    "a club": (0, lambda entry: entry.update(club="puffins")),
    "a tournament": (0, lambda entry: entry.update(tournament=True)),
    "an upload": (0, lambda entry: entry.update(uploaded=True)),
    "later rules": (0, lambda entry: entry.update(rules=99)),
    "an unknown game": (0, lambda entry: entry.update(game="chess")),
    "an unknown level": (1, lambda entry: entry["seats"].__setitem__(1, {"bot": "genius"})),
    "an open seat": (1, lambda entry: entry["seats"].__setitem__(1, {})),
    "a seat that is not there": (3, lambda entry: entry.update(seat=9)),
    "an unknown entry": (3, lambda entry: entry.update(kind="new")),
}


def test_a_faulty_or_unfinished_log_is_refused(ann, tab, monkeypatch):
    log = finished_offline(tab, ann)
    codes = {fault: refusal(partial(send, changed(log, *change), ann)) for fault, change in FAULTS.items()}
    assert codes == dict.fromkeys(FAULTS, "unplayable_game")
    assert refusal(lambda: send(log[:2], ann)) == "not_over"
    assert refusal(lambda: send([*log, [0, "x" * limits.OFFLINE_GAME_BYTES]], ann)) == "too_large"
    monkeypatch.setattr(limits, "OFFLINE_GAME_EVENTS", 10)
    assert (refusal(lambda: send(log, ann)), ann.results) == ("unplayable_game", [])


def test_a_replay_that_crashes_can_be_sent_again(ann, tab, monkeypatch):
    log = finished_offline(tab, ann)
    with monkeypatch.context() as broken:
        broken.setattr(ann.served.tables.runtime.bots, "run_when_idle", None)
        assert refusal(lambda: send(log, ann)) == "replay_failed"
    assert send(log, ann)["added"]


def won_challenge(tab, key):
    tab.call("players", {"key": key, "name": "Ann"})
    table = tab.call("challenges", {"key": key, "game": "snorkeling", "number": 1})
    client = tab.connect(table["id"], table["key"]).sync()
    for move in line_for("snorkeling", 1, star=3).split(", "):
        while not client.sync().game["legal_moves"]:
            tab.wait(1)
        assert client.move(move) is None
    return tab.call(f"tables/{table['id']}/log")


def test_only_the_real_challenge_earns_stars(ann, tab, monkeypatch):
    log = won_challenge(tab, ann.key)
    forgeries = [
        changed(log, 0, lambda entry: entry["challenge"].update(number=24)),
        changed(log, 0, lambda entry: entry["challenge"].update(number=0)),
        changed(log, 0, lambda entry: entry["challenge"].update(goals=["score 1"] * 3)),
        changed(log, 0, lambda entry: entry["challenge"].update(seed="lucky")),
        changed(log, 0, lambda entry: entry["challenge"].update(number=None, day=DAY)),
        changed(log, 0, lambda entry: entry.update(practice=False)),
        changed(log, 1, lambda entry: entry["seats"][1].update(bot="random")),
        # The same events, but with the player's first move given as part of the opening.
        changed(
            [*log[:3], *log[4:]], 2, lambda entry: entry["events"].extend(json.loads(log[3][1])["events"])
        ),
    ]
    assert [check_log(each, TODAY).outcome.award for each in forgeries] == [None] * len(forgeries)
    send(log, ann)
    assert (ann.profile["progress"]["stars"], played(ann)) == ({"snorkeling": [7]}, 0)


def tried_deal(tab, key, **fields):
    """Ends turns at today's deal until a card has been drawn, gives up, and returns the log."""
    tab.call("players", {"key": key, "name": "Ann"})
    day = DAY + DAY % 2  # one of Snorkeling's
    table = tab.call("deals", {"key": key, "day": day, **fields})
    client = tab.connect(table["id"], table["key"]).sync()
    while not client.sync().game["legal_moves"]:
        tab.wait(1)
    assert client.move("end") is None
    return day, resigned(tab, table["id"], table["key"])


def test_a_deal_needs_its_own_cards_and_a_day_that_has_come(tab):
    day, log = tried_deal(tab, KEY)
    assert check_log(log, TODAY).outcome.award.day == day
    assert check_log(log, TODAY - 2 * 86_400).outcome.award is None
    number = max(n for n, (_, body) in enumerate(log) if '"deal ' in body)
    log = [*log[: number + 1], *log[-2:]]

    def deal(card, entry):
        entry["events"][-1] = f"deal {card}"

    games = [check_log(changed(log, number, partial(deal, card)), TODAY) for card in ("R1", "G1", "B1")]
    assert number > 2
    assert sum(game.outcome.award is None for game in games) >= 2


def test_a_deal_begun_on_a_device_is_not_dealt_again_and_counts_after_midnight(ann, tab):
    day, log = tried_deal(tab, ann.key)
    ann.call("players/progress", begun_deals=[day])
    ann.call("players/progress", begun_deals=[day - 9])  # from a device that has been away
    for again in (False, True):
        assert refusal(partial(ann.call, "deals", day=day, again=again)) == "deal_begun_elsewhere"
    other = ann.call("deals", day=DAY - 1)
    ann.call("players/progress", begun_deals=[DAY - 1])  # with no signal, it had not heard of that table
    assert ann.call("deals", day=DAY - 1) == other
    ann.served.wait(2 * 86_400)
    send(log, ann)
    assert ann.profile["progress"]["deals"] == {str(day): {"stars": 0, "score": 0}}
    practice = ann.call("deals", day=day, again=True)
    assert ann.served.connect(practice["id"]).sync().table["challenge"]["counts"] is False


def test_a_second_try_at_a_deal_is_worth_nothing(ann, tab):
    bo, cy = Person(ann.served, "Bo"), Person(ann.served, "Cy")
    day, log = tried_deal(tab, ann.key)
    send(tried_deal(tab, ann.key, again=True)[1], ann)
    assert ann.profile["progress"]["deals"] == {}
    send(log, ann)
    assert ann.profile["progress"]["deals"] == {str(day): {"stars": 0, "score": 0}}

    bo.call("deals", day=day)  # he has seen the cards here, whatever date his browser gives
    send(tried_deal(tab, bo.key)[1], bo)
    assert bo.profile["progress"]["deals"] == {}

    good = {str(day): {"stars": 7, "score": 9}}
    cy.call("deals", day=day)
    cy.call("players/progress", deals=good)
    tab.wait(200)
    send(tried_deal(tab, cy.key)[1], cy)
    assert cy.profile["progress"]["deals"] == good


def test_two_servers_that_get_a_game_at_once_count_it_once(postgres, tab, monkeypatch):
    database = postgres.new_database()
    with serving(database) as one, serving(database) as two:
        for server in (one, two):
            monkeypatch.setattr(server.tables.runtime.bots, "run_when_idle", InlineRunner().run_when_idle)
        ann, bo = Person(one, "Ann"), Person(two, "Bo")
        elsewhere = SimpleNamespace(served=two, key=ann.key)
        log = finished_offline(tab, ann, bo)
        with ThreadPoolExecutor(6) as pool:
            answers = list(pool.map(partial(send, log), [ann, elsewhere, bo] * 2))
        assert (sum(each["added"] for each in answers), played(ann), played(bo)) == (2, 1, 1)
