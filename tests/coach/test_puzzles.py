"""Puzzles come from a seed, and their answers are right."""

import json
import random
from collections import Counter

import pytest

from reefloch.coach.answers import assess_answer
from reefloch.coach.puzzles import every_turn, shipped
from reefloch.coach.trials import Trials
from reefloch.games import RULESETS
from tests.support import apply, replayed
from tests.support.cli import invoke

by_game = pytest.mark.parametrize("name", RULESETS)


def game_of(puzzle):
    record = puzzle["record"]
    return replayed((record["game"], record["players"], record["options"]), record["events"])


def turns_of(game):
    return list(map(list, every_turn(Trials(game.view(game.to_move), random.Random(0)))))


def themed(name, theme):
    return [puzzle for puzzle in shipped(RULESETS[name]).values() if puzzle["theme"] == theme]


@by_game
def test_each_game_ships_200_of_every_theme_and_grade_with_playable_answers(name):
    puzzles = list(shipped(RULESETS[name]).values())
    grades = Counter(puzzle["grade"] for puzzle in puzzles)
    assert len(puzzles) >= 200 and list(grades) == [1, 2, 3, 4, 5] and min(grades.values()) >= 10
    assert {puzzle["theme"] for puzzle in puzzles} == {each.code for each in RULESETS[name].coaching.themes}
    for puzzle in puzzles:
        turns = turns_of(game_of(puzzle))
        assert [RULESETS[name].coaching.idle_move] not in puzzle["solutions"]
        assert all(solution in turns for solution in puzzle["solutions"]) and len(puzzle["solutions"]) < len(
            turns
        )


def test_the_answers_to_a_win_are_exactly_the_turns_that_win():
    for puzzle in themed("snorkeling", "win"):
        game = game_of(puzzle)
        winning = [turn for turn in turns_of(game) if apply(game.copy(), *turn).winners == [game.to_move]]
        assert sorted(winning) == sorted(puzzle["solutions"])


def test_the_answers_to_a_dive_are_exactly_the_turns_that_dive():
    def depth(game, seat):
        return game.view(seat).as_dict()["divers"][seat]["depth"]

    for puzzle in themed("snorkeling", "dive"):
        game = game_of(puzzle)
        seat, ended = game.to_move, [turn for turn in turns_of(game) if turn[-1] == "end"]
        diving = [turn for turn in ended if depth(apply(game.copy(), *turn), seat) > depth(game, seat)]
        assert sorted(diving) == sorted(puzzle["solutions"])


def test_nessie_surfaces_where_the_answer_puts_its_camera():
    for puzzle in themed("lochness", "surface") + themed("lochness", "deduce"):
        game = game_of(puzzle)
        (move,), asked = puzzle["solutions"][0], len(game.events)
        apply(game, move)
        while "pass" in game.legal_moves():
            game.apply("pass")
        (surfaced,) = [f for f in game.view(0).facts if f["code"] == "surfaced" and f["event"] >= asked]
        assert surfaced["island"] == int(move.split()[2])


@by_game
def test_every_solution_is_accepted_and_a_wrong_answer_gets_its_flaw(name):
    for puzzle in list(shipped(RULESETS[name]).values())[::12]:
        game, solutions = game_of(puzzle), puzzle["solutions"]
        view = game.view(game.to_move)
        assert assess_answer(view, solutions[-1], solutions, 0)["right"]
        wrong = next(turn for turn in turns_of(game) if turn not in solutions)
        assessed = assess_answer(view, wrong, solutions, 0)
        assert (assessed["right"], assessed["better"], assessed["reason"]["instead"]) == (
            False,
            solutions[0],
            wrong,
        )


@by_game
def test_the_command_makes_the_shipped_puzzles_from_their_seed(name):
    made = json.loads(invoke("puzzles", name, "--count", 2, "--seed", 1, "--json").stdout)["puzzles"]
    assert len(made) == 2 and all(puzzle in shipped(RULESETS[name]).values() for puzzle in made)


def test_the_command_prints_a_puzzle_with_its_answer():
    printed = invoke("puzzles", "snorkeling", "--seed", 2).stdout
    assert "Win this turn" in printed and "Answer: " in printed
    assert "--count" in invoke("puzzles", "snorkeling", "--count", 0).stderr
