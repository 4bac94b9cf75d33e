"""Answers a double-click: starts the server and opens the browser, or opens the server that is running."""

import logging
import os
import subprocess
import sys
import time
import webbrowser
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_data_path

from distribution.app.desktop import show_failure

PATIENCE = 30  # seconds to wait for another copy to finish starting or stopping
POLL_SECONDS = 0.2
LOG_BYTES = 1_000_000
DETACHED = "_REEFLOCH_DETACHED"

log = logging.getLogger(__name__)


def launch() -> int:
    """Runs until the owner quits, and returns the exit status. There is no terminal to show a failure."""
    try:
        if sys.platform == "darwin" and not os.environ.pop(DETACHED, None):
            _detach()
            return 0
        folder = user_data_path("reefloch", appauthor=False)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = RotatingFileHandler(folder / "app.log", maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8")
        logging.basicConfig(
            format="%(asctime)s %(levelname)s %(message)s", handlers=[file, logging.StreamHandler()]
        )
        _serve_or_open(folder)
    except Exception as error:
        log.exception("The app failed")
        show_failure(f"Reef & Loch could not start.\n\n{str(error) or type(error).__name__}")
        return 1
    return 0


def _detach() -> None:
    """Goes on in a new process, as macOS starts nothing for a double-click on an app that it sees running."""
    environment = os.environ | {DETACHED: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen([sys.executable], env=environment, start_new_session=True)


def _serve_or_open(folder: Path) -> None:
    """Serves, unless another copy has the tables. That one either answers soon, or is about to let go."""
    # Imported here, so that a failure to load them is shown too.
    from reefloch.cli import app
    from reefloch.protocol.http import TableError, call
    from reefloch.server.storage.sqlite import AlreadyRunning

    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            app(["serve"], obj=folder, standalone_mode=False)
            return
        except AlreadyRunning as other:
            if other.address:
                with suppress(TableError):
                    call(f"{other.address}healthz")
                    webbrowser.open(other.address)
                    return
            if time.monotonic() > deadline:
                raise
        time.sleep(POLL_SECONDS)
