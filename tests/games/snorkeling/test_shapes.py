"""The declared shapes are exactly those of the positions and facts that real games produce."""

from typing import get_args

import pytest
from pydantic import TypeAdapter
from typing_extensions import get_type_hints

from reefloch.games.snorkeling import RULESET
from reefloch.games.snorkeling.presentation.shapes import (
    PhaseName,
    SnorkelingFact,
    SnorkelingPosition,
    TurnEnding,
)
from tests.support import RECORDS, recorded, replayed
from tests.support.snorkeling import pass_turns, table

pytestmark = pytest.mark.filterwarnings("ignore:.*ReadOnly")  # pydantic says that it does not enforce it


def recorded_games():
    return [recorded(path)[:2] for path in RECORDS if path.stem.startswith("snorkeling")]


def validate(shape, values):
    TypeAdapter(list[shape]).validate_python(values, strict=True, extra="forbid")


def test_positions_have_the_declared_shape_and_use_every_declared_name():
    positions = []
    for setup, events in recorded_games():
        game = replayed(setup, [])
        positions.append(game.view(None).as_dict())
        for number, event in enumerate(events):
            game.apply(event)
            positions.append(game.view([None, *range(setup[1])][number % (setup[1] + 1)]).as_dict())
    validate(SnorkelingPosition, positions)
    assert {position["phase"] for position in positions} == set(get_args(PhaseName))
    assert {position["ending"] for position in positions} == set(get_args(TurnEnding))


def test_a_position_with_its_secrets_shown_has_the_declared_shape():
    public, *seats = (table("R2").view(seat).as_dict() for seat in (None, 0, 1))
    shown = RULESET.coaching.show_secrets(table("R2")._referee.state, public, seats)
    validate(SnorkelingPosition, [shown])
    assert [diver["hand"] for diver in shown["divers"]] == [seat["hand"] for seat in seats]


def test_facts_have_the_declared_shapes_and_use_every_declared_code():
    games = [replayed(*game) for game in recorded_games()] + [pass_turns(table("R2", target=1), 66)]
    facts = [fact for game in games for fact in game.view(0).facts]
    validate(SnorkelingFact, facts)
    declared = {
        code for shape in get_args(SnorkelingFact) for code in get_args(get_type_hints(shape)["code"])
    }
    assert {fact["code"] for fact in facts} == declared
