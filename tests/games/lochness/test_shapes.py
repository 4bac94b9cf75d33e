"""The declared shapes of positions and facts are exactly what the game emits."""

from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter

from reefloch.games.lochness.presentation.shapes import LochNessFact, LochNessPhase, LochNessPosition
from tests.support import RECORDS, recorded, replayed


@pytest.fixture(scope="module")
def emitted():
    """Positions and facts of the recorded games, as a spectator and as seat 0 know them."""
    positions, facts = [], []
    for path in RECORDS:
        setup, events, _ = recorded(path)
        if setup[0] == "lochness":
            game = replayed(setup, [])
            positions.append(game.view(None).as_dict())
            for event in events:
                game.apply(event)
                positions += [game.view(seat).as_dict() for seat in (None, 0)]
            facts += game.view(None).facts + game.view(0).facts
    return positions, facts


def test_positions_have_the_declared_shape_and_show_every_phase(emitted):
    positions, _ = emitted
    TypeAdapter(list[LochNessPosition]).validate_python(positions, strict=True, extra="forbid")
    assert {position["phase"] for position in positions} == set(get_args(LochNessPhase))


def test_facts_have_the_declared_shapes_and_show_every_code(emitted):
    _, facts = emitted
    shapes = {
        code: shape for shape in get_args(LochNessFact) for code in get_args(get_type_hints(shape)["code"])
    }
    assert {fact["code"] for fact in facts} == set(shapes)
    for code, shape in shapes.items():
        with_code = [fact for fact in facts if fact["code"] == code]
        TypeAdapter(list[shape]).validate_python(with_code, strict=True, extra="forbid")
