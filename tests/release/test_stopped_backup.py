"""A backup that is stopped half-way leaves no copy of the hands behind."""

import shutil
import signal

import pytest

from tests.release.stored import STORED
from tests.support import python

STOPPED_AFTER_COPYING = """
import signal
from reefloch.cli import main
from reefloch.server.storage.backups import copying

copy = copying._copy
copying._copy = lambda *arguments: (copy(*arguments), signal.raise_signal({stop}))[0]
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
main()
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_it_leaves_nothing(stop, tmp_path):
    database, folder = shutil.copy(STORED / "0.2.0" / "tables.sqlite", tmp_path), tmp_path / "backups"
    folder.mkdir()
    script = STOPPED_AFTER_COPYING.format(stop=stop.value)
    result = python("-c", script, "backup", str(folder / "tonight"), "--database", database)
    assert (result.returncode, list(folder.iterdir())) == (128 + stop, [])
