"""Runs the `reefloch` command inside the test's own process, which saves starting Python each time."""

import io
import os
import sys
import tempfile
from contextlib import chdir, contextmanager
from subprocess import CompletedProcess
from unittest.mock import patch

from reefloch.cli import main


def invoke(*arguments, stdin="", cwd=None, **environment):
    """Runs a command, and returns its status and output as `subprocess.run` would.

    It swaps the process's streams, folder and environment, so only one thread may use it at a time. Use a
    real process for signals, for a server that starts, and for settings that are read on import.
    """
    command = ["reefloch", *map(str, arguments)]
    typed, stdout = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin.encode(), b""))
    with (
        _captured_stderr() as stderr,
        patch.multiple(sys, argv=command, stdin=typed, stdout=stdout, stderr=stderr),
        patch.dict(os.environ, {"COLUMNS": "80", **environment}),
        chdir(cwd or "."),
    ):
        try:
            main()
        except SystemExit as ending:
            stdout.seek(0)
            stderr.seek(0)
            return CompletedProcess(command, ending.code or 0, stdout.read(), stderr.read())


@contextmanager
def _captured_stderr():
    """Yields a file that also receives what the command's child processes write to standard error."""
    with tempfile.TemporaryFile("a+", buffering=1, encoding="utf-8") as file:
        original = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield file
        finally:
            os.dup2(original, 2)
            os.close(original)
