"""Tests share code through tests/support and testbed, so that any one can be moved or deleted alone."""

import ast

import pytest

from tests.support import ROOT


def forbidden_imports(source):
    """Returns the imported names that are, or are inside, a test module, a conftest or benchmarks/."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module or ''}.{alias.name}" for alias in node.names]
    return [
        name
        for name in names
        if name.split(".")[0] == "benchmarks"
        or any(part.startswith("test_") or part == "conftest" for part in name.split("."))
    ]


def test_no_test_imports_another_or_the_benchmarks():
    found = {
        f"{path.relative_to(ROOT)}: {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in forbidden_imports(path.read_text(encoding="utf-8"))
    }
    assert found == set()


@pytest.mark.parametrize(
    "source",
    [
        "import benchmarks.engine",
        "from tests.browser.test_coach import audit",
        "from . import test_coach",
        "def helper():\n    from tests.conftest import served",
    ],
)
def test_a_forbidden_import_is_reported(source):
    assert len(forbidden_imports(source)) == 1
