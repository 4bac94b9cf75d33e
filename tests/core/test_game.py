"""The public `Game` and `View` check their arguments, and copy, seed and pickle as documented."""

import copy
import pickle

import pytest

from reefloch import CHANCE, IllegalMove, InvalidOptions, InvalidRecord, new_game
from tests.support import refusal


class Index:
    """An integer as NumPy's are: not an int, but usable as one."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def first_moves(game, count=60):
    for _ in range(count):
        game.apply(game.legal_moves()[0])
    return game.events


@pytest.mark.parametrize(
    ("name", "players", "options", "cause"),
    [
        ("chess", 2, {}, "unknown game 'chess'; the games are snorkeling, lochness"),
        (None, 2, {}, "unknown game"),
        ("lochness", 6, {}, "players must be a whole number from 2 to 5, not 6"),
        ("snorkeling", 1, {}, "from 2 to 6"),
        ("snorkeling", 2.0, {}, "players"),
        ("snorkeling", 10**5000, {}, "a huge number"),
        ("snorkeling", 2, {"target": [-(10**5000)]}, "a huge number"),
        ("snorkeling", 2, {"target": 100}, "target must be a whole number from 1 to 99"),
        ("snorkeling", 2, {"target": True}, "target"),
        ("snorkeling", 2, {"wrap": 1}, "wrap must be true or false"),
        ("snorkeling", 2, {"hotel": True}, "unknown option 'hotel'"),
        ("snorkeling", 2, {"seed": "x"}, "seed"),
        ("snorkeling", 2, {"manual_chance": "no"}, "manual_chance"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_name_their_cause(name, players, options, cause):
    with pytest.raises(InvalidOptions, match=cause):
        new_game(name, players, **options)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_a_view_needs_a_real_seat(seat):
    with pytest.raises(InvalidOptions, match="seat"):
        new_game("snorkeling", 2).view(seat)


@pytest.mark.parametrize("count", [0, -1, 1.5])
def test_playouts_need_a_count(count):
    with pytest.raises(InvalidOptions, match="count"):
        new_game("snorkeling", 2).random_playouts(count, 0)


def test_integers_of_other_libraries_are_accepted():
    game = new_game("snorkeling", Index(3), seed=Index(2**70), target=Index(9))
    assert game.view(Index(1)).as_dict()["options"]["target"] == 9
    assert game.random_playouts(Index(2), Index(-(2**70))).moves > 0


def test_a_seed_fixes_the_deals_and_no_seed_does_not():
    deals = [new_game("snorkeling", 4, seed=seed).events for seed in (1, 1, -1, None, None)]
    assert deals[0] == deals[1]
    assert len({tuple(events) for events in deals}) == 4


def test_a_seed_deals_the_same_in_every_release():
    assert new_game("lochness", 4, seed=7).events == [
        "start 2",
        "nessie 4",
        "deal head",
        "deal head",
        "deal tail",
    ]


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_meets_the_same_chance_without_using_up_the_originals(clone):
    game = new_game("snorkeling", 4, seed=3, target=99)
    twin = clone(game)
    assert first_moves(twin) == first_moves(game)


def test_letter_case_width_and_extra_spaces_do_not_matter():
    game = new_game("snorkeling", 2, manual_chance=True)
    game.apply("  START\t\uff11 ")
    game.apply("Deal   r3\n")
    assert game.events == ["start 1", "deal R3"]


def test_chance_and_seats_cannot_act_for_each_other():
    manual = new_game("snorkeling", 2, manual_chance=True)
    assert (manual.to_move, refusal(manual, "end").code) == (CHANCE, "chance_to_move")
    assert refusal(new_game("snorkeling", 2), "deal R3").code == "seat_to_move"


def test_an_unreadable_move_says_how_moves_are_written():
    game = new_game("snorkeling", 2)
    assert (
        str(refusal(game, "swim")) == "'swim' is not a move in this game; moves start with play, place, end"
    )
    assert "such as play R3" in str(refusal(game, "play R9"))
    assert len(str(refusal(game, "\x1b[2J" * 10_000))) < 150


def test_what_a_game_or_view_hands_out_can_be_changed_without_harm():
    game = new_game("lochness", 2, seed=1)
    view = game.view(game.to_move)
    before = pickle.dumps(view)
    for handed in (
        game.events,
        game.scores,
        game.legal_moves(),
        view.events,
        view.legal_moves,
        view.facts[0],
    ):
        handed.clear()
    view.as_dict()["regions"][0].clear()
    assert pickle.dumps(view) == pickle.dumps(game.view(game.to_move)) == before


def test_errors_are_value_errors_that_cross_processes():
    error = pickle.loads(pickle.dumps(refusal(new_game("lochness", 2), "card 7")))
    assert (error.code, error.details) == ("needs_distillery", {"value": 7})
    assert all(issubclass(kind, ValueError) for kind in (IllegalMove, InvalidOptions, InvalidRecord))
