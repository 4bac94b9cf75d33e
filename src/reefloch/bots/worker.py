"""What runs in a server's bot process. It imports none of the server."""

import multiprocessing
import os
import signal
import sys
import threading

from reefloch.bots import make_bot
from reefloch.bots.levels import plan
from reefloch.core.view import View

NICENESS = 5  # people's moves come first


def prepare() -> None:
    """Runs as the process starts: a server may be killed before it has sent any work."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops its workers
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def plan_turn(level: str, view: View, seconds: float) -> list[str]:
    return plan(make_bot(level, seconds=seconds), view)


def _exit_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
