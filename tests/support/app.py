"""The app that `make app` wrote, on a computer with no Python."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tests.support import ROOT

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
BUILT = {"win32": "reefloch.exe", "darwin": "Reef & Loch.app/Contents/MacOS/reefloch"}
APP = ROOT / "dist" / BUILT.get(sys.platform, "reefloch")
PATIENCE = 120  # seconds; only ever reached by a failing test
# The stand-in for a browser notes each address, and after it any libraries that it is told to load.
SHELL_BROWSER = '#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "$HOME/opened.txt"\n'
BATCH_BROWSER = '@>>"%HOME%\\opened.txt" echo %~1\n'


def until(found):
    """Returns the first truthy result of `found`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Computer:
    """Runs the app with nothing on the PATH, and with all its files in `home`."""

    def __init__(self, home):
        self.home = home
        self.data = home / "data" / "reefloch"
        self.temporary = home / "temporary"
        self.temporary.mkdir()
        self._opened = home / "opened.txt"
        self._opened.touch()
        self._started = []
        browser = home / ("browser.bat" if WINDOWS else "browser")
        browser.write_text(BATCH_BROWSER if WINDOWS else SHELL_BROWSER)
        browser.chmod(0o700)
        self._environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC") if name in os.environ},
            **dict.fromkeys(["HOME", "USERPROFILE", "PATH"], str(home)),
            **dict.fromkeys(["XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"], str(self.data.parent)),
            **dict.fromkeys(["TMPDIR", "TMP"], str(self.temporary)),
            "BROWSER": str(browser),
        }

    def start(self, *arguments, **settings):
        command = [APP, *map(str, arguments)]
        self._started.append(psutil.Popen(command, cwd=self.home, env=self._environment, **settings))
        return self._started[-1]

    def run(self, *arguments):
        """Runs the app as a command, and returns what it printed."""
        process = self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        output, errors = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, errors
        return output

    def opened(self):
        return self._opened.read_text().split()

    def double_click(self):
        """Returns the new process, and the address that it opened in the browser."""
        before = len(self.opened())
        process = self.start()
        return process, until(lambda: self.opened()[before:])[0]

    def shut_down(self):
        for process in self._started:
            with suppress(psutil.NoSuchProcess):
                for each in [*process.children(recursive=True), process]:
                    each.kill()
            process.wait()
