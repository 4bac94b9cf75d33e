"""With no time to spend, a turn gets a fixed number of seeded worlds, so these repeat exactly."""

import json
import random

import pytest

from reefloch import CHANCE, load_game
from reefloch.coach.judge import find_mistake
from reefloch.coach.review import Verdict, summary, turns_of, verdicts
from tests.support import RECORDS, apply, assert_mistake, replayed, twin_of
from tests.support.cli import invoke
from tests.support.snorkeling import about_to_be_beached, table


def reviewed(game):
    referee = game._referee
    return summary(referee, list(verdicts(referee, turns_of(referee), 0)))


def about_to_win():
    return replayed(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)


def test_not_placing_a_winning_0_is_a_mistake_at_that_very_move():
    game = apply(about_to_win(), "play R0, end")
    review = reviewed(game)
    fine, blunder = review["moves"][-2:]
    assert (fine["move"], fine["best"], fine["loss"]) == ("play R0", "play R0", 0)
    assert (blunder["event"], blunder["move"], blunder["best"]) == (len(game.events) - 1, "end", "place G0 1")
    assert (blunder["reason"], blunder["loss"] > 0) == ({"code": "wins"}, True)


def test_a_winning_turn_loses_nothing():
    assert find_mistake(about_to_win()._referee, ["play R0", "place G0 1"], 0) is None


def test_another_order_of_the_same_turn_is_judged_the_same():
    referee = table("R2", "R0 R1 R3 B4 Y3")._referee
    orders = [["play R0", "play R1"], ["play R1", "play R0"]]
    mistakes = [find_mistake(referee, [*order, "play R3", "place B4 1", "end"], 0) for order in orders]
    assert len({mistake and round(mistake.loss, 9) for mistake in mistakes}) == 1


@pytest.mark.parametrize("path", [RECORDS[3], RECORDS[9]], ids=lambda path: path.stem)
def test_a_review_lists_each_real_choice_and_adds_up(path):
    game = load_game(path)
    position, review = game.view(0).as_dict(), reviewed(game)
    again, rows = replayed((position["game"], position["players"], position["options"]), []), {}
    for index, event in enumerate(game.events):
        if again.to_move != CHANCE and len(again.legal_moves()) > 1:
            rows[index] = (again.to_move, event, again.legal_moves())
        again.apply(event)
    assert [move["event"] for move in review["moves"]] == list(rows)
    for move in review["moves"]:
        seat, event, legal = rows[move["event"]]
        assert (move["seat"], move["move"]) == (seat, event) and move["best"] in legal
        assert 0 <= move["loss"] <= 1 and (move["best"] == event) == (move["loss"] == 0)
    assert [sum(point["chances"]) for point in review["chart"]] == pytest.approx(
        [1] * len(review["chart"]), abs=0.001
    )
    assert [seat for seat, chance in enumerate(review["chart"][-1]["chances"]) if chance] == game.winners
    worst = sorted(review["moves"], key=lambda move: -move["loss"])[:3]
    assert review["turning_points"] == sorted(move["event"] for move in worst)
    assert [seat["result"] for seat in review["seats"]] == review["chart"][-1]["chances"]


def test_luck_is_what_the_mistakes_leave_unexplained():
    game = replayed(("snorkeling", 3, {}), ["start 0"])
    losses = [(0, 0.1), (1, 0.12), (0, 0.2), (2, 0.0)]
    moves = [{"event": event, "seat": seat, "loss": loss} for event, (seat, loss) in enumerate(losses)]
    seats = summary(game._referee, [Verdict({"event": 0, "chances": [1, 0, 0]}, moves)])["seats"]
    # Each starts at a third. Seat 0 hands 0.15 to each rival and gets 0.06 back, and still wins.
    assert seats == [
        {"result": 1, "loss": 0.3, "play": -0.24, "luck": 0.9067},
        {"result": 0, "loss": 0.12, "play": 0.03, "luck": -0.3633},
        {"result": 0, "loss": 0, "play": 0.21, "luck": -0.5433},
    ]


@pytest.mark.parametrize("path", [RECORDS[3], RECORDS[9]], ids=lambda path: path.stem)
def test_a_move_is_judged_without_hindsight(path):
    game, rng, compared = load_game(path), random.Random(1), []
    position = game.view(0).as_dict()
    setup = position["game"], position["players"], position["options"]
    for turn in turns_of(game._referee)[:60:2]:
        earlier = replayed(setup, game.events[: turn.event])
        if twin := twin_of(setup, earlier, turn.seat, rng):
            compared.append(find_mistake(earlier._referee, turn.moves, 0))
            assert find_mistake(twin._referee, turn.moves, 0) == compared[-1]
    assert any(compared)


def test_the_command_prints_a_review_and_its_json(tmp_path):
    path = tmp_path / "game.json"
    apply(about_to_win(), "play R0, end").save(path)
    assert (
        "Better: place G0 1. That ends the round and wins" in invoke("review", path, "--seconds", 0.2).stdout
    )
    last = json.loads(invoke("review", path, "--seconds", 0.2, "--json").stdout)["moves"][-1]
    assert (last["seat"], last["move"], last["best"]) == (0, "end", "place G0 1")
    assert_mistake(invoke("review", path, "--seconds", "nan"), "above 0")
    path.write_bytes(path.read_bytes()[:200])
    assert invoke("review", path).stderr == invoke("replay", path).stderr != ""


@pytest.mark.parametrize("events", [[], ["start 1"]])
def test_a_record_with_no_move_has_an_empty_review(tmp_path, events):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"format": 1, "game": "lochness", "rules": 1, "players": 2, "events": events}))
    assert "Mistakes: 0 in 0 choices" in invoke("review", path).stdout
