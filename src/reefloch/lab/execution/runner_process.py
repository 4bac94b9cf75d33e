"""Runs in a runner's process: reads pickled requests from standard input, and writes pickled answers."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

from reefloch.core.errors import InvalidOptions
from reefloch.core.extras import MissingExtra
from reefloch.lab.arena.tournament import BotTournament
from reefloch.lab.execution.arena_game import ArenaGame
from reefloch.lab.execution.loading import BotFactory, load
from reefloch.lab.execution.progress_file import ProgressFile


class _RequestHandler:
    """Answers a `Runner`'s requests. Each names a method, which yields an answer for each entrant or game."""

    def __init__(self, progress: ProgressFile) -> None:
        self._progress = progress
        self._factories: list[BotFactory] = []

    def load(self, tournament: BotTournament) -> Iterator[object]:
        self._factories = []
        for index, entrant in enumerate(tournament.entrants):
            self._progress.begin(-1 - index)
            try:
                with self._progress.calling_user_code([]):
                    factory, files = load(entrant)
            except (InvalidOptions, MissingExtra) as error:
                yield InvalidOptions(str(error))
                return
            self._factories.append(factory)
            yield files

    def play(self, tournament: BotTournament, numbers: range) -> Iterator[object]:
        for number in numbers:
            yield ArenaGame(tournament, number, self._factories, self._progress).outcome()


def _take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Returns the pipes for requests and answers, and takes them out of a bot's way.

    Afterwards, what a bot prints goes to standard error, and its standard input is empty.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _listen(requests: BinaryIO, waiting: SimpleQueue[Any]) -> None:
    """Queues requests, and ends the process when the pipe closes.

    It runs on its own thread, so that even a hung bot ends when the arena is killed.
    """
    try:
        while True:
            waiting.put(pickle.load(requests))
    finally:
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)  # the runner's own process group, with any that a bot started
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the arena, which then stops its runners
    requests, answers = _take_over_pipes()
    handler, waiting = _RequestHandler(ProgressFile(Path(sys.argv[1]))), SimpleQueue[Any]()
    threading.Thread(target=_listen, args=[requests, waiting], daemon=True).start()
    while True:
        method, *arguments = waiting.get()
        for answer in getattr(handler, method)(*arguments):
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    main()
