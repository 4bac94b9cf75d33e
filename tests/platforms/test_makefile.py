"""What `make` says on a computer whose Python is too old."""

import shutil
import subprocess
import sys

from tests.support import ROOT, missing

# It can run the Makefile's one-line check, and none of our files.
OLD_PYTHON = """
import sys
sys.version_info = (3, 9, 6)
assert sys.argv[1] == "-c"
exec(sys.argv[2])
"""


def test_an_old_python_gets_one_sentence_and_no_traceback(tmp_path):
    make = shutil.which("make") or missing("make is not installed")
    (tmp_path / "old.py").write_text(OLD_PYTHON)
    settings = [f'PYTHON="{sys.executable}" "{tmp_path / "old.py"}"', f"VENV={tmp_path.name}-venv"]
    result = subprocess.run([make, "run", *settings], cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert "needs Python 3.11 or later" in result.stderr
    assert "Traceback" not in result.stderr
