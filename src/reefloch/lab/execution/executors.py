"""Splits a tournament into batches of games, plays them in parallel, and returns the outcomes in order."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from time import perf_counter

from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament
from reefloch.lab.execution.runner import Runner

PENDING_BATCHES_PER_JOB = 3  # bounded, so that memory does not grow with the number of games
MAX_BATCH_SIZE = 1000
BATCH_SECONDS = 0.25

Batch = tuple[list[ArenaOutcome], float]  # the outcomes, and the seconds that they took


@dataclass(frozen=True)
class Executor:
    """Plays a tournament's games, on this machine or on a cluster.

    It sizes each batch to take about `batch_seconds`, going by how long the last one took.
    """

    start: Callable[[BotTournament, range], Callable[[], Batch]]  # returns a function that waits for it
    jobs: Callable[[], int]  # a function, as a cluster may grow or shrink
    batch_seconds: float

    def outcomes(self, tournament: BotTournament, numbers: range) -> Iterator[ArenaOutcome]:
        """Yields the games' outcomes in order, and stops after the first failure.

        Because of that order, any number of jobs reports the same failure.
        """
        pending: deque[Callable[[], Batch]] = deque()
        size = 1
        while numbers or pending:
            jobs = max(1, self.jobs())
            while numbers and len(pending) < jobs * PENDING_BATCHES_PER_JOB:
                # Batches shrink towards the end, so that all jobs finish together.
                size = max(1, min(size, len(numbers) // (2 * jobs)))
                pending.append(self.start(tournament, numbers[:size]))
                numbers = numbers[size:]
            outcomes, seconds = pending.popleft()()
            yield from outcomes
            if outcomes[-1].failure:
                return
            size = min(MAX_BATCH_SIZE, int(self.batch_seconds * len(outcomes) / max(seconds, 1e-6)))


def timed_batch(runner: Runner, tournament: BotTournament, numbers: range) -> Batch:
    start = perf_counter()
    return runner.play(tournament, numbers), perf_counter() - start


def cores() -> int:
    """Returns how many cores this process may use, or the machine's count where the system cannot tell."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_executor(jobs: int) -> Iterator[Executor]:
    """Yields an executor with `jobs` runners on this machine, and stops them afterwards."""
    idle = SimpleQueue[Runner]()

    def play(tournament: BotTournament, numbers: range) -> Batch:
        runner = idle.get()
        try:
            return timed_batch(runner, tournament, numbers)
        finally:
            idle.put(runner)

    with ExitStack() as stack:
        runners = [stack.enter_context(closing(Runner())) for _ in range(jobs)]
        threads = ThreadPoolExecutor(jobs)
        stack.callback(threads.shutdown, cancel_futures=True)
        for runner in runners:
            stack.callback(runner.kill)  # runs before the shutdown, which would wait for the batches
            idle.put(runner)
        yield Executor(
            lambda *batch: partial(_result, threads.submit(play, *batch)), lambda: jobs, BATCH_SECONDS
        )


def _result(future: Future[Batch]) -> Batch:
    while not wait([future], timeout=1).done:  # on Windows, Ctrl-C cannot end an untimed wait
        pass
    return future.result()
