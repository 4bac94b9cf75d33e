"""Runs the tests of the page's logic, which need Node but no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import missing

SCRIPTS = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_script(script):
    node = shutil.which("node") or missing("Node is not installed")
    subprocess.run([node, script], check=True, timeout=120)
