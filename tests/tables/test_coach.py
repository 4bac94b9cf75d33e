"""Hints, replays and uploads."""

import json

import pytest

from reefloch.coach.puzzles import shipped
from reefloch.games import RULESETS
from reefloch.protocol.bodies import Answer, AskForHint, PlayOn
from reefloch.protocol.route import Caller
from reefloch.tables.coaching.reviews import unchosen_events
from tests.support import RECORDS, apply, replayed
from tests.support.snorkeling import OPENING, SNORKELING, about_to_be_beached
from tests.support.tables import GAMES, HOST, KEYS, finished, until_turn_of


def hint(hosted, table, key, after):
    return hosted.tables.coach.hint(table, AskForHint(key=key, after=after))


async def play_on(hosted, table, events, seat=1):
    body = PlayOn(events=events, seat=seat, key=HOST, name="Ann", bot="easy")
    return hosted.sessions[(await hosted.tables.coach.play_on(table, body, Caller())).id].table


def test_hints_are_on_against_bots_and_only_for_the_seat_to_move(hosted):
    table = hosted.resume(SNORKELING, OPENING, {1: "easy"})
    game = hosted.connect(table, KEYS[0]).sync().game
    assert hosted.run(hint(hosted, table, KEYS[0], game["after"])).moves[0] in game["legal_moves"]
    assert hosted.refusal(hint(hosted, table, KEYS[1], game["after"])) == "players_only"
    assert hosted.refusal(hint(hosted, table, KEYS[0], 1)) == "stale"


@pytest.mark.parametrize("hints", [False, True])
def test_with_other_people_hints_are_an_option_that_all_see(hosted, hints):
    table = hosted.create(start_when_full=True, **({"hints": True} if hints else {}))
    for seat, name in enumerate(("Ann", "Bo")):
        assert hosted.connect(table).ask("sit", name=name, key=KEYS[seat]) is None
    hosted.restart()
    watcher = hosted.connect(table).sync()
    mover, after = watcher.position["to_move"], watcher.game["after"]
    assert watcher.table["hints"] is hints
    if hints:
        assert hosted.run(hint(hosted, table, KEYS[mover], after)).reason["code"]
        assert hosted.refusal(hint(hosted, table, KEYS[1 - mover], after)) == "not_your_turn"
        assert hosted.refusal(hint(hosted, table, HOST, after)) == "players_only"
    else:
        assert hosted.refusal(hint(hosted, table, KEYS[mover], after)) == "hints_off"


def test_nothing_opens_an_unfinished_table(hosted):
    table, coach = hosted.resume(SNORKELING, OPENING), hosted.tables.coach
    for request in (
        coach.replay(table, "all"),
        coach.position(table, len(OPENING), "all"),
        coach.review(table),
        coach.attempt_again(table, len(OPENING), Answer(moves=[])),
        play_on(hosted, table, len(OPENING)),
    ):
        assert hosted.refusal(request) == "not_over"


@GAMES
def test_a_replay_shows_each_seats_view_or_everything(hosted, path):
    (table, setup, events), coach = finished(hosted, path), hosted.tables.coach
    replay = hosted.run(coach.replay(table, 1))
    assert replay.facts == replayed(setup, events).view(1).facts
    assert None not in [
        value for fact in hosted.run(coach.replay(table, "all")).facts for value in fact.values()
    ]
    for stop in replay.stops[::9]:
        game = replayed(setup, events[:stop])
        assert hosted.run(coach.position(table, stop, 1)) == game.view(1).as_dict()
        shown = hosted.run(coach.position(table, stop, "all"))
        hands = [game.view(seat).as_dict().get("hand") for seat in range(setup[1])]
        assert [diver["hand"] for diver in shown.get("divers", [])] == [
            hand for hand in hands if hand is not None
        ]
        assert all(card["value"] is not None for card in shown.get("cards", []) if card["laid"])
    for bad in (0, 1, -3, len(events) + 1):
        assert hosted.refusal(coach.position(table, bad, "all")) == "no_such_position"
    assert hosted.refusal(coach.replay(table, 7)) == "no_such_seat"


@GAMES
def test_play_goes_on_from_a_position_against_bots(hosted, path):
    table, _, events = finished(hosted, path)
    stop = hosted.run(hosted.tables.coach.replay(table, "all")).stops[20]
    new = hosted.run(play_on(hosted, table, stop))
    assert until_turn_of(hosted.connect(new.id, HOST).sync(), 1).move() is None
    assert new.referee.events()[:stop] == events[:stop]
    assert hosted.refusal(play_on(hosted, table, len(events))) == "no_such_position"
    assert hosted.refusal(play_on(hosted, table, stop, seat=6)) == "no_such_seat"


def test_an_unfinished_upload_replays_after_a_restart_and_seats_nobody(hosted):
    def upload(events):
        names = ["\x1b[2J\ud800" + "x" * 99, " "]
        record = {
            "format": 1,
            "game": "snorkeling",
            "rules": 1,
            "players": 2,
            "names": names,
            "events": events,
        }
        return hosted.tables.coach.upload(json.dumps(record).encode("utf-16"), Caller())

    table = hosted.run(upload([*OPENING, "end"])).id
    hosted.restart()
    replay = hosted.run(hosted.tables.coach.replay(table, "all"))
    assert (replay.stops, replay.names) == ([len(OPENING)], ["\ufffd[2J\ufffd" + "x" * 19, None])
    assert hosted.connect(table).answer() == "no_such_table"
    assert hosted.refusal(upload(["start 0"])) == "empty_record"


def test_a_table_that_was_played_on_charges_nobody_with_the_moves_before(hosted):
    table, _, _ = finished(hosted, RECORDS[9])
    stop = hosted.run(hosted.tables.coach.replay(table, "all")).stops[20]
    assert unchosen_events(hosted.run(hosted.tables.finished(table))) == set()
    assert unchosen_events(hosted.run(play_on(hosted, table, stop))) == set(range(stop))


def test_a_second_try_is_judged_against_the_move_of_the_game(hosted):
    game = replayed(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    asked, coach = len(game.events), hosted.tables.coach
    record = {"format": 1, "game": "snorkeling", "rules": 1, "players": 2, "options": {"target": 5}}
    record["events"] = apply(game, "play R0, end").events
    table = hosted.run(coach.upload(json.dumps(record).encode(), Caller())).id

    def attempt(*moves):
        return coach.attempt_again(table, asked, Answer(moves=list(moves)))

    begun = hosted.run(attempt("Play  r0"))
    assert (begun.moves, begun.assessment) == (["play R0"], None) and "place G0 1" in begun.legal_moves
    won, again = (hosted.run(attempt("play R0", last)) for last in ("place G0 1", "end"))
    assert (won.assessment["right"], won.assessment["repeats"], won.position["winners"]) == (True, False, [0])
    assert (again.assessment["right"], again.assessment["repeats"]) == (False, True)
    assert again.assessment["better"] == ["play R0", "place G0 1"]
    assert hosted.refusal(attempt("play B4")) == "does_not_follow"
    assert hosted.refusal(attempt("end", "end")) == "turn_is_over"
    assert hosted.refusal(coach.attempt_again(table, asked + 2, Answer(moves=[]))) == "no_such_position"


def test_a_puzzle_shows_only_what_its_seat_knows_and_not_the_island_to_work_out(hosted):
    coach = hosted.tables.coach
    info = next(each for each in hosted.run(coach.puzzles()) if each.theme == "surface")
    puzzle = shipped(RULESETS["lochness"])[info.id]
    record = puzzle["record"]
    game = replayed(("lochness", record["players"], record["options"]), record["events"])
    view, asked = game.view(game.to_move), hosted.run(coach.attempt_puzzle(info.id, Answer(moves=[])))
    assert (asked.position, asked.facts) == (view.as_dict() | {"reachable": []}, view.facts)
    assert hosted.run(coach.attempt_puzzle(info.id, Answer(moves=puzzle["solutions"][0]))).assessment["right"]
    assert not hosted.run(coach.attempt_puzzle(info.id, Answer(moves=["pass"]))).assessment["right"]
    assert hosted.refusal(coach.attempt_puzzle("none", Answer(moves=[]))) == "no_such_puzzle"


def test_a_replay_with_everything_shown_has_the_dummys_card_too(hosted):
    table, _, events = finished(hosted, RECORDS[-1])
    drawn = next(index for index, event in enumerate(events) if event.startswith("draw"))
    shown, own = (hosted.run(hosted.tables.coach.position(table, drawn + 1, seat)) for seat in ("all", 0))
    assert (f"draw {shown['cards'][2]['value']}", own["cards"][2]["value"]) == (events[drawn], None)
    assert len(shown["reachable"]) == 1
