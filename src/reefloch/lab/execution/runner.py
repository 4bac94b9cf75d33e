"""Starts and supervises a process that plays games.

Games run in a process because nothing else can be stopped whatever a bot is doing. It is a plain subprocess,
as Dask's workers may not start children through `multiprocessing`.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from reefloch.core.errors import InvalidOptions
from reefloch.lab.arena.entrants import Entrant
from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament
from reefloch.lab.execution.progress_file import is_in_user_code, recorded_events

LOADING_SECONDS = 60.0  # the least time that a bot's imports are allowed
POLL_SECONDS = 0.1


class _RunnerDied(Exception):
    """Reports that the process ended inside a user's code. The message says how, as a bot's failure."""


class Runner:
    """Controls one process that plays games. It cannot be used again once a bot has failed in it."""

    def __init__(self) -> None:
        handle, name = tempfile.mkstemp(prefix="reefloch-")
        os.close(handle)
        self._progress_path = Path(name)
        self._loaded: tuple[Entrant, ...] = ()
        self._killed = False
        self._exceeded_timeout: float | None = None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "reefloch.lab.execution.runner_process", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that sets have the same order in every runner
            start_new_session=True,  # so that Ctrl-C misses it even before it can ignore the signal
        )

    def load(self, tournament: BotTournament) -> list[dict[str, bytes]]:
        """Loads the entrants, and returns for each the source files that it imported from its folder."""
        files = []
        with self._request(max(LOADING_SECONDS, tournament.timeout), "load", tournament):
            for entrant in tournament.entrants:
                try:
                    files.append(self._answer())
                except _RunnerDied as death:
                    raise InvalidOptions(f"cannot load {entrant.name}: it {death}") from None
        self._loaded = tournament.entrants
        return files

    def play(self, tournament: BotTournament, numbers: range) -> list[ArenaOutcome]:
        """Returns the games' outcomes, up to and including the first failure."""
        if self._loaded != tournament.entrants:
            self.load(tournament)
        outcomes: list[ArenaOutcome] = []
        with self._request(tournament.timeout, "play", tournament, numbers):
            for number in numbers:
                try:
                    outcomes.append(self._answer())
                except _RunnerDied as death:
                    events = recorded_events(self._progress_path.read_bytes())
                    outcomes.append(ArenaOutcome(number, events=events, failure=str(death)))
                if outcomes[-1].failure:
                    self.kill()
                    break
        return outcomes

    def kill(self) -> None:
        """Kills the process, and any that a bot started, as those hold the pipes open. It is thread-safe."""
        if self._killed:
            return
        self._killed = True
        if sys.platform == "win32":
            import psutil  # here, as it slows every command's start and only Windows needs it

            with suppress(OSError, psutil.Error):
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
        else:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        with suppress(OSError):  # on Windows, the killed process may still have it open
            self._progress_path.unlink()

    @contextmanager
    def _request(self, timeout: float, *request: object) -> Iterator[None]:
        """Sends a request, and runs a watchdog thread while the caller reads the answers."""
        assert self._process.stdin
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()
        answered = threading.Event()
        watch = threading.Thread(target=self._watch, args=[timeout, answered])
        watch.start()
        try:
            yield
        finally:
            answered.set()
            watch.join()

    def _watch(self, timeout: float, answered: threading.Event) -> None:
        """Detects a hung bot by counting polls, and kills it.

        Elapsed time would count a laptop's sleep as a hang.
        """
        seen, polls = b"", 0
        while not answered.wait(POLL_SECONDS):
            content = self._progress_path.read_bytes()
            seen, polls = content, polls + 1 if content == seen and is_in_user_code(content) else 0
            if polls * POLL_SECONDS >= timeout:
                self._exceeded_timeout = timeout
            if self._exceeded_timeout or self._process.poll() is not None:
                self.kill()

    def _answer(self) -> Any:
        """Returns the process's next answer, or raises the reason why there is none."""
        assert self._process.stdout
        try:
            answer = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            if not is_in_user_code(self._progress_path.read_bytes()):
                raise OSError(f"a process that was playing games ended with status {status}") from None
            if self._exceeded_timeout:
                raise _RunnerDied(f"gave no answer in {self._exceeded_timeout:g} s (see --timeout)") from None
            raise _RunnerDied(f"ended its process, with status {status}") from None
        if isinstance(answer, InvalidOptions):
            raise answer
        return answer
