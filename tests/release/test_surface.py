"""A program that follows the docs of a release works with this one."""

import pytest

from tests.release.surface import PARTS
from tests.support import ROOT

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_all_that_was_released_is_still_there(part):
    paths = STORED.glob(f"*/surface/{part.__name__}.txt")
    released = {line for path in paths for line in path.read_text(encoding="utf-8").splitlines()}
    assert released
    assert sorted(released - set(part())) == []
